//! Who is in a tournament.

use actix_web::HttpResponse;

use super::{input, made_or_found, present};
use crate::api::error::{ApiError, Result};
use crate::api::request::documented::{Keyed, TextFormat};
use crate::api::request::{Anyone, Call, Format, FormatOnly, Paging, Params, check};
use crate::domain::Player;
use crate::domain::tournament::{Command, EntrantId, Identity};
use crate::games::Level;
use crate::render::entrants_text;
use crate::service::{Caller, Updated};
use crate::store::Legs;
use crate::wire::{Entrant, EntrantChange, NewEntrant, Page, WholeListQuery, Withdrawal};

impl Params for WholeListQuery {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// List a tournament's entrants
///
/// In the order of entry, with those who have withdrawn.
#[utoipa::path(get, path = "/v1/tournaments/{id}/entrants", tag = "Tournaments", params(WholeListQuery, TextFormat),
    responses((status = 200, description = "The entrants", body = Page<Entrant>)))]
pub async fn list_entrants(call: Call<Anyone, WholeListQuery>) -> Result<HttpResponse> {
    let paging = Paging::whole_by_default("entrants", &call.params)?;
    let tournament = call.service.tournament(call.tournament_id()?, Legs::Open).await?;
    let page = paging.page_of_all(present::entrants(&tournament), |entrant| entrant.id);
    Ok(call.answer(HttpResponse::Ok(), &page, |page| entrants_text(&page.items) + &page.footer()))
}

/// Enter a tournament
///
/// Or, as its director, enter someone else. Entering again takes a withdrawal back. A `swiss` and
/// an `arena` can be entered late.
#[utoipa::path(post, path = "/v1/tournaments/{id}/entrants", tag = "Tournaments", params(TextFormat, Keyed),
    request_body = NewEntrant,
    responses(
        (status = 201, description = "The new entrant", body = Entrant),
        (status = 200, description = "The entrant, who had entered before", body = Entrant)))]
pub async fn enter(call: Call<Caller, FormatOnly, NewEntrant>) -> Result<HttpResponse> {
    let NewEntrant { cpu, name, player, federation } = &call.body;
    let federation = federation.as_ref().map(input::federation).transpose()?;
    let who = match (cpu, name, player) {
        (None, None, None) => call.service.identity_of(&call.who)?,
        (Some(level), None, None) => {
            let level = check::one_of("cpu", level.as_str(), Level::ALL.iter().copied())?;
            Identity::Player(Player::cpu(level))
        }
        (None, Some(name), None) => Identity::Guest(input::guest_name(name)?),
        (None, None, Some(name)) => {
            Identity::Player(call.service.eligible_player(&call.who, name).await?)
        }
        _ => {
            return Err(ApiError::invalid(
                "`cpu`, `name` and `player` exclude each other; send one",
            ));
        }
    };
    let updated = call.command(Command::Enter { who, federation }).await?;
    call.answer_with_entrant(&updated, updated.done.number)
}

/// Withdraw from a tournament
///
/// You finish the game that you are in, and get no more. Whom the director withdraws from an online
/// tournament forfeits theirs.
#[utoipa::path(post, path = "/v1/tournaments/{id}/withdraw", tag = "Tournaments", params(TextFormat, Keyed),
    request_body = Withdrawal,
    responses((status = 200, description = "The entrant", body = Entrant)))]
pub async fn withdraw(call: Call<Caller, FormatOnly, Withdrawal>) -> Result<HttpResponse> {
    let name = call.body.name.as_deref().map(input::entrant_name);
    let updated = call.command(Command::Withdraw { name }).await?;
    call.answer_with_entrant(&updated, updated.done.number)
}

/// Correct an entrant's name or details
///
/// For the director, even after the tournament is finished.
#[utoipa::path(patch, path = "/v1/tournaments/{id}/entrants/{entrant}", tag = "Tournaments",
    params(TextFormat, Keyed), request_body = EntrantChange,
    responses((status = 200, description = "The entrant", body = Entrant)))]
pub async fn change_entrant(call: Call<Caller, FormatOnly, EntrantChange>) -> Result<HttpResponse> {
    let name = call.body.name.as_deref().map(input::guest_name).transpose()?;
    let federation = call.body.federation.as_ref().map(input::federation).transpose()?;
    let entrant = EntrantId(call.number_of("entrant")?);
    let updated = call.command(Command::Describe { entrant, name, federation }).await?;
    call.answer_with_entrant(&updated, entrant.0)
}

/// Strike out an entrant
///
/// For the director, if the entrant has never been paired.
#[utoipa::path(delete, path = "/v1/tournaments/{id}/entrants/{entrant}", tag = "Tournaments", params(Keyed),
    responses((status = 204, description = "They are gone from the list")))]
pub async fn remove_entrant(call: Call<Caller>) -> Result<HttpResponse> {
    call.command(Command::Remove(EntrantId(call.number_of("entrant")?))).await?;
    Ok(HttpResponse::NoContent().finish())
}

impl<B> Call<Caller, FormatOnly, B> {
    fn answer_with_entrant(&self, updated: &Updated, number: u32) -> Result<HttpResponse> {
        let tournament = &updated.tournament;
        let shown = present::entrant(tournament, tournament.entrant(EntrantId(number))?);
        let response = made_or_found(updated, &format!("/entrants/{number}"));
        Ok(self.answer(response, &shown, |shown| entrants_text(std::slice::from_ref(shown))))
    }
}
