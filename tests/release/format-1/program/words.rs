use banmen::wire::*;

/// Checks the words of a set's variants, which are listed in the order in which they sort.
macro_rules! words {
    ($set:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(assert_eq!(($set::$variant.as_str(), $set::from($word)), ($word, $set::$variant));)+
        assert!([$($set::$variant),+].is_sorted());
        assert_eq!($set::from("unheard of"), $set::Other("unheard of".to_owned()));
    };
}

#[test]
fn every_variant_has_its_word() {
    words!(Kind { Othello = "othello", TicTacToe = "tictactoe", Bingo = "bingo" });
    words!(Level {
        Random = "random",
        Classic = "classic",
        Club = "club",
        Expert = "expert",
        Master = "master",
    });
    words!(Status {
        Waiting = "waiting",
        Active = "active",
        Finished = "finished",
        Aborted = "aborted",
    });
    words!(Reason {
        Completed = "completed",
        Resigned = "resigned",
        Timeout = "timeout",
        Agreed = "agreed",
    });
    words!(SeatChoice { First = "first", Second = "second", Random = "random" });
    words!(Sort { Wins = "wins", Rating = "rating" });
    words!(Against { All = "all", People = "people", Cpu = "cpu" });
    words!(RecordFormat { Transcript = "transcript", Pgn = "pgn", Ggf = "ggf", Sgf = "sgf" });
    words!(Code {
        NotFound = "not_found",
        MethodNotAllowed = "method_not_allowed",
        RequestTimeout = "request_timeout",
        TooLarge = "too_large",
        Unauthorized = "unauthorized",
        MalformedRequest = "malformed_request",
        InvalidRequest = "invalid_request",
        IdempotencyKeyReused = "idempotency_key_reused",
        InvalidRecord = "invalid_record",
        Forbidden = "forbidden",
        NotAParticipant = "not_a_participant",
        NameTaken = "name_taken",
        StalePly = "stale_ply",
        GameOver = "game_over",
        GameNotStarted = "game_not_started",
        NotYourTurn = "not_your_turn",
        NotCpuTurn = "not_cpu_turn",
        GameNotFinished = "game_not_finished",
        GameNotJoinable = "game_not_joinable",
        NotAllowed = "not_allowed",
        LimitReached = "limit_reached",
        InvalidMove = "invalid_move",
        IllegalMove = "illegal_move",
        PassNotAllowed = "pass_not_allowed",
        RateLimited = "rate_limited",
        Busy = "busy",
        StorageUnavailable = "storage_unavailable",
        Internal = "internal",
    });
}

#[test]
fn there_are_two_seats() {
    let other = |seat| match seat {
        Seat::First => Seat::Second,
        Seat::Second => Seat::First,
    };
    assert_eq!(other(Seat::First).to_string(), "second");
}

#[test]
fn the_state_of_an_unknown_kind_is_read_as_unknown() {
    let state: State = serde_json::from_str(r#"{"kind":"unheard of","board":[]}"#).unwrap();
    assert_eq!(state, State::Unknown);
}
