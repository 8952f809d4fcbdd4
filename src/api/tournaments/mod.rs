//! `/v1/tournaments`.

pub mod entrants;
pub mod files;
pub mod input;
pub mod present;
pub mod rounds;
pub mod standings;
pub mod terms;

use actix_web::http::header::LOCATION;
use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::Serialize;

use super::error::{ApiError, Result};
use super::request::Call;
use crate::domain::quoted;
use crate::domain::tournament::{Command, Refusal, TournamentId};
use crate::service::{Caller, Updated};
use crate::wire::Code;

impl<Who, P, B> Call<Who, P, B> {
    fn tournament_id(&self) -> Result<TournamentId> {
        input::id(self.path("id"))
    }

    /// The number of the round, board or entrant that the path names.
    fn number_of(&self, part: &str) -> Result<u32> {
        let text = self.path(part);
        Ok(text.parse().map_err(|_| Refusal::Missing(format!("{part} {}", quoted(text))))?)
    }
}

impl<P, B: Serialize> Call<Caller, P, B> {
    /// Gives `command` to the tournament that the path names.
    async fn command(&self, command: Command) -> Result<Updated> {
        let (request, id) = (self.request()?, self.tournament_id()?);
        Ok(self.service.command_tournament(&request, id, &command).await?)
    }
}

/// 201 if the request made something, at `path` below its tournament, and otherwise 200.
fn made_or_found(updated: &Updated, path: &str) -> HttpResponseBuilder {
    if !updated.done.is_new {
        return HttpResponse::Ok();
    }
    let mut response = HttpResponse::Created();
    let id = updated.tournament.header.id;
    response.insert_header((LOCATION, format!("/v1/tournaments/{id}{path}")));
    response
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        let code = match refusal {
            Refusal::NotDirector | Refusal::NotInvited | Refusal::NeedsAdmin => Code::Forbidden,
            Refusal::Missing(_) => Code::NotFound,
            Refusal::NameTaken(_) => Code::NameTaken,
            Refusal::Full(_) => Code::LimitReached,
            Refusal::Invalid(_) => Code::InvalidRequest,
            Refusal::NotAllowed(_) => Code::NotAllowed,
            Refusal::Result(invalid) => return invalid.into(),
        };
        ApiError::new(code, refusal.to_string())
    }
}
