//! Everything that changes a game.
//!
//! A refused action changes nothing. An action that is a harmless repeat succeeds and leaves the
//! version as it was. Callers [`expire`](Game::expire) an overdue game before anything else.

use jiff::{SignedDuration, Timestamp};

use super::{Abort, AbortReason, Entropy, Game, History, Opponent, Options, Refusal, Status};
use crate::domain::{Player, PlayerId};
use crate::games::{GameResult, GameRng, Level, PASS, PerSeat, Reason, Seat, View};

/// How long a challenge or an open game waits for its second player.
const WAITING_TIME: SignedDuration = SignedDuration::from_hours(24);

/// Until both sides have moved, a game can be called off and nobody loses on time.
pub(super) const PLIES_TO_COMMIT: usize = 2;

/// What a player can do in a game. `ply` is that of the game as they last saw it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Join,
    /// `text` has been through [`fold`](crate::domain::fold).
    Move {
        text: String,
        ply: Option<usize>,
    },
    Draw {
        answer: DrawAnswer,
        ply: Option<usize>,
    },
    Undo,
    Resign,
    Abort,
}

/// What a player says to a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DrawAnswer {
    /// Accepts the other side's offer, or else makes one.
    Agree,
    /// Accepts the other side's offer, and is refused if there is none.
    Accept,
    /// Withdraws one's own offer, or refuses the other side's.
    Disagree,
}

/// All that a CPU level is told when it is to move.
pub struct CpuTurn {
    pub level: Level,
    pub view: View,
    pub rng: GameRng,
}

impl Game {
    /// `history` is what `options` dealt. `guest` is the CPU or the challenged player, if either.
    pub fn new(
        options: Options,
        history: History,
        entropy: &Entropy,
        host: Player,
        guest: Option<Player>,
        now: Timestamp,
    ) -> Game {
        let host_seat = options.host_seat(entropy);
        let guest = if options.opponent == Opponent::Hotseat { Some(host.clone()) } else { guest };
        let mut game = Game {
            id: entropy.id,
            version: 1,
            host: host_seat,
            seats: PerSeat::seen_from(host_seat, Some(host), guest),
            history,
            status: Status::Waiting,
            deadline: Some(now + WAITING_TIME),
            clocks: options.time.starting_clocks(),
            options,
            draw_offer: None,
            abort: None,
            rematch: None,
            rating_change: None,
            import: None,
            placement: None,
            stated_score: None,
            void_reason: None,
            created_at: now,
            started_at: None,
            updated_at: now,
            ended_at: None,
        };
        if !game.options.opponent.is_person() {
            game.start(now);
        }
        game
    }

    pub fn apply(
        &mut self,
        player: &Player,
        action: &Action,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Join => self.join(player, now),
            Action::Move { ref text, ply } => self.play_move(player.id, text, ply, now),
            Action::Draw { answer, ply } => self.draw(player.id, answer, ply, now),
            Action::Undo => self.undo(player.id, now),
            Action::Resign => self.resign(player.id, now),
            Action::Abort => self.abort(player.id, now),
        }
    }

    /// Whether `player` may ask for the CPU's move. `Ok(false)` if it already stands at `ply`.
    pub fn needs_cpu_move(&self, player: PlayerId, ply: Option<usize>) -> Result<bool, Refusal> {
        self.participant(player)?;
        let is_cpu = |seat| self.cpu_in(seat).is_some();
        if ply.and_then(|ply| self.history.played_at(ply)).is_some_and(|(mover, _)| is_cpu(mover)) {
            return Ok(false);
        }
        self.active_at(ply)?;
        if self.is_cpu_turn() { Ok(true) } else { Err(Refusal::NotCpuTurn) }
    }

    /// What `player` sees, if they may be told their best move.
    pub fn view_for_hint(&self, player: PlayerId) -> Result<View, Refusal> {
        let seat = self.participant(player)?;
        if self.is_counted() || self.options.opponent.is_person() || self.placement.is_some() {
            return Err(Refusal::NotAllowed(
                "hints are for hot-seat games and uncounted games against the CPU, outside tournaments",
            ));
        }
        match self.active_at(None)? {
            _ if !self.options.kind.about().has_analysis => {
                Err(Refusal::NotAllowed("this kind of game has no hints"))
            }
            turn if turn != seat => Err(Refusal::NotYourTurn { turn, is_cpu: self.is_cpu_turn() }),
            _ => Ok(self.view(Some(seat))),
        }
    }

    /// `None` unless a CPU is on turn. `key` is used if the game has no seed.
    pub fn cpu_turn(&self, key: [u8; 32]) -> Option<CpuTurn> {
        let turn = self.turn()?;
        self.cpu_in(turn).map(|level| CpuTurn {
            level,
            view: self.view(Some(turn)),
            rng: self.options.rng(self.history.ply() as u64, key),
        })
    }

    /// Plays a move for the side on turn, whoever that is.
    pub fn advance(&mut self, text: &str, now: Timestamp) -> Result<(), Refusal> {
        let mover = self.active_at(None)?;
        let is_clock_running = self.time_to_arrive().is_none();
        self.history.push(text)?;
        if is_clock_running {
            self.stop_clock(mover, now);
        }
        self.add_increment(mover);
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == mover);
        self.begin_turn(now);
        self.touch(now);
        Ok(())
    }

    /// Ends the game if it is overdue.
    pub fn expire(&mut self, now: Timestamp) {
        match self.turn() {
            _ if !self.is_overdue(now) => {}
            None => self.abort_for(AbortReason::Expired, None, now),
            Some(_) if self.history.played_plies() < PLIES_TO_COMMIT => {
                self.abort_for(AbortReason::NoFirstMove, None, now)
            }
            Some(turn) => {
                // A CPU move that is not automatic waits for the human to ask for it.
                let loser = if self.is_cpu_turn() { !turn } else { turn };
                let result = GameResult { winner: Some(!loser), reason: Reason::Timeout };
                self.end_early(Status::Finished(result), now);
            }
        }
    }

    /// Ends an unfinished game with no result.
    pub fn abort_for(&mut self, reason: AbortReason, by: Option<Seat>, now: Timestamp) {
        self.abort = Some(Abort { reason, by });
        self.end_early(Status::Aborted, now);
    }

    fn join(&mut self, player: &Player, now: Timestamp) -> Result<(), Refusal> {
        let seat = self.seat_of(player.id);
        let refusal = match self.status {
            _ if seat.is_none() && self.options.opponent == Opponent::Challenge => {
                return Err(Refusal::NotAParticipant);
            }
            _ if !self.options.opponent.is_person() => "this game has no seat for a second person",
            _ if seat == Some(self.host) => "you created this game; someone else has to join it",
            _ if seat.is_some() && self.started_at.is_some() => return Ok(()),
            Status::Waiting => {
                self.seats[!self.host] = Some(player.clone());
                self.start(now);
                self.touch(now);
                return Ok(());
            }
            _ if self.started_at.is_some() => "someone else has taken the seat",
            _ => "the game was withdrawn or declined, or it has expired",
        };
        Err(Refusal::NotJoinable(refusal))
    }

    fn play_move(
        &mut self,
        player: PlayerId,
        text: &str,
        ply: Option<usize>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let seat = self.participant(player)?;
        let earlier = ply.and_then(|ply| self.history.played_at(ply));
        if earlier.is_some_and(|(mover, played)| self.is_seated(player, mover) && played == text) {
            return Ok(());
        }
        let turn = self.active_at(ply)?;
        if turn != seat {
            return Err(Refusal::NotYourTurn { turn, is_cpu: self.is_cpu_turn() });
        }
        self.advance(text, now)
    }

    fn draw(
        &mut self,
        player: PlayerId,
        answer: DrawAnswer,
        ply: Option<usize>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let seat = self.participant(player)?;
        self.active_at(ply)?;
        if !self.options.opponent.is_person() {
            return Err(Refusal::NotAllowed("a draw can be agreed only between two people"));
        }
        if answer == DrawAnswer::Accept && self.draw_offer != Some(!seat) {
            return Err(Refusal::NotAllowed("the other side has no offer of a draw standing"));
        }
        let agree = answer != DrawAnswer::Disagree;
        let offer = agree.then_some(seat);
        if agree && self.draw_offer == Some(!seat) {
            self.end_early(
                Status::Finished(GameResult { winner: None, reason: Reason::Agreed }),
                now,
            );
        } else if offer != self.draw_offer {
            self.draw_offer = offer;
            self.touch(now);
        }
        Ok(())
    }

    fn undo(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        self.participant(player)?;
        let turn = self.active_at(None)?;
        if self.placement.is_some() {
            return Err(Refusal::NotAllowed("no move can be taken back in a tournament"));
        }
        if self.is_counted() || self.options.opponent.is_person() {
            return Err(Refusal::NotAllowed(
                "undo is for hot-seat games and uncounted games against the CPU, such as `casual` ones",
            ));
        }
        let earlier = (self.history.before_last_choice(|seat| self.is_seated(player, seat)))
            .ok_or(Refusal::NotAllowed("you have made no move to take back"))?;
        self.stop_clock(turn, now);
        self.return_increments(&earlier);
        self.history = earlier;
        self.begin_turn(now);
        self.touch(now);
        Ok(())
    }

    fn resign(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        let winner = Some(!self.participant(player)?);
        self.active_at(None)?;
        self.end_early(Status::Finished(GameResult { winner, reason: Reason::Resigned }), now);
        Ok(())
    }

    fn abort(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        let seat = self.participant(player)?;
        if self.status.is_over() {
            return Err(Refusal::GameOver);
        }
        if self.placement.is_some() {
            return Err(Refusal::NotAllowed(
                "a tournament's game cannot be aborted; play, or resign",
            ));
        }
        if self.history.played_plies() >= PLIES_TO_COMMIT {
            return Err(Refusal::NotAllowed("both sides have moved; play on, or resign"));
        }
        let reason = match self.status {
            Status::Waiting if seat == self.host => AbortReason::Withdrawn,
            Status::Waiting => AbortReason::Declined,
            _ => AbortReason::CalledOff,
        };
        self.abort_for(reason, Some(seat), now);
        Ok(())
    }

    pub(super) fn participant(&self, player: PlayerId) -> Result<Seat, Refusal> {
        self.seat_of(player).ok_or(Refusal::NotAParticipant)
    }

    fn is_seated(&self, player: PlayerId, seat: Seat) -> bool {
        self.seats[seat].as_ref().is_some_and(|seated| seated.id == player)
    }

    /// The side on turn, if the game is active and at `ply`.
    fn active_at(&self, ply: Option<usize>) -> Result<Seat, Refusal> {
        let current = self.history.ply();
        match (ply, self.status) {
            (Some(given), _) if given != current => Err(Refusal::StalePly { given, current }),
            (_, Status::Waiting) => Err(Refusal::NotStarted),
            _ => self.turn().ok_or(Refusal::GameOver),
        }
    }

    pub(super) fn start(&mut self, now: Timestamp) {
        self.status = Status::Active;
        self.started_at = Some(now);
        self.begin_turn(now);
    }

    /// Plays the automatic passes, and then starts the next side's time or ends the game.
    fn begin_turn(&mut self, now: Timestamp) {
        while self.options.auto_pass
            && let Some(passer) = self.turn()
            && self.history.state().must_pass()
            && self.history.push(PASS).is_ok()
        {
            self.add_increment(passer);
        }
        if let Some(turn) = self.turn() {
            let time = self.clocks.map_or(self.options.time.first_turn(), |clocks| clocks[turn]);
            let time = self.time_to_arrive().unwrap_or(time);
            self.deadline = (!self.has_pending_cpu_move()).then(|| now + time);
        } else if let Some(result) = self.history.result() {
            self.end(Status::Finished(result), now);
        }
    }

    /// Ends the game other than by a move.
    pub(super) fn end_early(&mut self, status: Status, now: Timestamp) {
        if let Some(turn) = self.turn().filter(|_| self.time_to_arrive().is_none()) {
            self.stop_clock(turn, now);
        }
        self.end(status, now);
        self.touch(now);
    }

    fn end(&mut self, status: Status, now: Timestamp) {
        self.status = status;
        self.deadline = None;
        self.draw_offer = None;
        self.ended_at = Some(now);
    }

    pub(super) fn touch(&mut self, now: Timestamp) {
        self.version += 1;
        self.updated_at = now;
    }
}
