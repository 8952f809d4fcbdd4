use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::RejectedGame;
use super::words::open_set;

/// Every error: an RFC 9457 problem document. A refused request has changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema, thiserror::Error)]
#[error("{detail} ({code})")]
#[non_exhaustive]
pub struct Problem {
    /// A path on this server that explains the code.
    #[serde(rename = "type")]
    pub type_path: String,
    /// The code in words.
    pub title: String,
    /// The HTTP status.
    pub status: u16,
    /// What was wrong with this request, and what would work. Its wording can change.
    pub detail: String,
    /// What programs should test. It never changes.
    pub code: Code,
    /// What could have been played, with `invalid_move`, `illegal_move` and `pass_not_allowed`.
    pub legal_moves: Option<Vec<String>>,
    /// Each game that could not be read, with `invalid_record`. Empty if the file has no game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected: Option<Vec<RejectedGame>>,
}

impl Problem {
    pub(crate) fn new(code: Code, detail: String) -> Problem {
        let (status, title, _) = code.about();
        let (type_path, title) = (format!("/problems/{code}"), title.to_owned());
        Problem { type_path, title, status, detail, code, legal_moves: None, rejected: None }
    }
}

macro_rules! codes {
    ($($status:literal $member:ident $word:literal $title:literal: $meaning:literal)+) => {
        open_set! {
            /// What kind of problem it is.
            Code { $($member = $word),+ }
        }

        impl Code {
            /// Its status, its title, and what it means.
            pub(crate) fn about(&self) -> (u16, &'static str, &'static str) {
                match self {
                    $(Code::$member => ($status, $title, $meaning),)+
                    Code::Other(_) => Code::Internal.about(),
                }
            }
        }
    };
}

codes! {
    404 NotFound "not_found" "Not found":
        "There is no such route, game, player, token or invitation."
    405 MethodNotAllowed "method_not_allowed" "Method not allowed":
        "The route does not take this method. The Allow header lists those that it does."
    408 RequestTimeout "request_timeout" "Request timeout":
        "The request did not arrive in time. Send it again."
    413 TooLarge "too_large" "Request too large":
        "The body is larger than this server reads."
    401 Unauthorized "unauthorized" "Unauthorized":
        "The token is missing or wrong, or the name, password or code of a sign-in is. POST /v1/players and POST /v1/sessions give a token; send it as Authorization: Bearer TOKEN."
    400 MalformedRequest "malformed_request" "Malformed request":
        "The body is not JSON."
    422 InvalidRequest "invalid_request" "Invalid request":
        "A field, parameter or header is unknown, missing or out of range. The detail names it."
    422 IdempotencyKeyReused "idempotency_key_reused" "Idempotency key reused":
        "You sent this Idempotency-Key with another request in the last 24 hours."
    422 InvalidRecord "invalid_record" "Invalid record":
        "No game could be read from the file. rejected lists each game that was found, with its cause."
    403 Forbidden "forbidden" "Forbidden":
        "The player is disabled or no admin, the token may only play, the player's own password is missing or wrong, or sign-up needs an invitation."
    403 NotAParticipant "not_a_participant" "Not a participant":
        "Only a game's players can act in it."
    409 NameTaken "name_taken" "Name taken":
        "Someone has this name. Letter case, width and invisible characters make no difference."
    409 StalePly "stale_ply" "Stale ply":
        "The game is not at the ply that you sent. Read it again."
    409 GameOver "game_over" "Game over":
        "The game or the position is over."
    409 GameNotStarted "game_not_started" "Game not started":
        "The game still waits for its second player."
    409 NotYourTurn "not_your_turn" "Not your turn":
        "The other side is to move."
    409 NotCpuTurn "not_cpu_turn" "Not the CPU's turn":
        "No CPU is to move in this game."
    409 GameNotFinished "game_not_finished" "Game not finished":
        "The game has no result: it goes on, or it was aborted."
    409 GameNotJoinable "game_not_joinable" "Game not joinable":
        "The game has no seat for you: it is yours, it is taken, or it is over."
    409 NotAllowed "not_allowed" "Not allowed":
        "This game does not allow this undo, draw or abort, or the server would lose its last admin."
    409 LimitReached "limit_reached" "Limit reached":
        "There are as many games, open streams, tokens or invitations as there may be. The detail names the limit."
    422 InvalidMove "invalid_move" "Invalid move":
        "The game has no such square or number. legal_moves lists what you can play."
    422 IllegalMove "illegal_move" "Illegal move":
        "The square is occupied or flips nothing, or the number was called. legal_moves lists what you can play."
    422 PassNotAllowed "pass_not_allowed" "Pass not allowed":
        "A side may pass only when legal_moves has pass."
    429 RateLimited "rate_limited" "Rate limited":
        "You are past a rate that the detail names. Retry-After says how long to wait."
    503 Busy "busy" "Busy":
        "A queue is full. Try again after Retry-After."
    503 StorageUnavailable "storage_unavailable" "Storage unavailable":
        "The database is out of reach. Try again after Retry-After, with the same ply or Idempotency-Key: a change that was being committed may have been stored."
    500 Internal "internal" "Internal error":
        "A bug in the server. Its log has the cause, under the X-Request-Id of this answer."
}
