/// How much one player or one address may ask of the server. The defaults are for a trusted
/// network. A rate refills evenly over its period, and can be spent all at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Sign-ups from one address in an hour.
    pub signups_per_hour: u32,
    /// Wrong passwords for one name in an hour.
    pub player_guesses_per_hour: u32,
    /// Wrong passwords from one address in an hour, and as many wrong codes.
    pub address_guesses_per_hour: u32,
    /// Requests with one player's token in a minute.
    pub player_requests_per_minute: u32,
    /// Requests from one address in a minute.
    pub address_requests_per_minute: u32,
    /// Seconds of CPU moves, analyses and reviews for one player in an hour.
    pub engine_seconds_per_hour: u32,
    /// Games imported by one player in an hour.
    pub imports_per_hour: u32,
    /// Games in one imported file, up to 20,000.
    pub import_games: u32,
    /// Games created by one player in an hour, rematches and matchmaking included.
    pub games_per_hour: u32,
    /// Requests with an `Idempotency-Key` by one player in an hour. Each key is stored for a day.
    pub keys_per_hour: u32,
    /// Challenges and open games that one player has created and nobody has joined.
    pub waiting_games: u32,
    /// One player's waiting and active games together.
    pub unfinished_games: u32,
    /// Event streams and long polls open with one player's token.
    pub player_streams: u32,
    /// Event streams and long polls open from one address.
    pub address_streams: u32,
}

impl Limits {
    /// Limits for a server that strangers can reach. They leave room for a keen player or a bot at
    /// a person's pace, and let one player add a few megabytes an hour to the database.
    pub fn public() -> Limits {
        Limits {
            signups_per_hour: 30,
            player_guesses_per_hour: 10,
            address_guesses_per_hour: 50,
            player_requests_per_minute: 600,
            address_requests_per_minute: 6_000,
            engine_seconds_per_hour: 900,
            imports_per_hour: 2_500,
            import_games: 2_500,
            games_per_hour: 300,
            keys_per_hour: 5_000,
            waiting_games: 10,
            unfinished_games: 50,
            player_streams: 20,
            address_streams: 200,
        }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            signups_per_hour: 1_000,
            player_guesses_per_hour: 20,
            address_guesses_per_hour: 100,
            player_requests_per_minute: 600_000,
            address_requests_per_minute: 1_200_000,
            engine_seconds_per_hour: 7_200,
            imports_per_hour: 200_000,
            import_games: 20_000,
            games_per_hour: 36_000_000,
            keys_per_hour: 36_000_000,
            waiting_games: 30,
            unfinished_games: 1_000,
            player_streams: 200,
            address_streams: 2_000,
        }
    }
}
