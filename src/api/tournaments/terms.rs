//! A tournament as a whole: creating, finding, changing, following, finishing and deleting it.

use actix_web::HttpResponse;
use futures_util::StreamExt;
use futures_util::future::OptionFuture;

use super::{input, made_or_found, present};
use crate::api::error::Result;
use crate::api::events::Sent;
use crate::api::request::documented::{Keyed, Resumed, TextFormat};
use crate::api::request::{Anyone, Call, Format, FormatOnly, Identity, Paging, Params, check};
use crate::domain::tournament::{Command, Format as Pairing, Terms, TermsChange};
use crate::render::{tournament_line, tournament_text};
use crate::service::{Caller, Updated};
use crate::store::TournamentFilter;
use crate::wire::{NewTournament, Page, Tournament, TournamentChange, TournamentsQuery};

/// Create a tournament
///
/// The caller directs it, and is not entered by this.
#[utoipa::path(post, path = "/v1/tournaments", tag = "Tournaments", params(TextFormat, Keyed),
    request_body = NewTournament,
    responses((status = 201, description = "The new tournament", body = Tournament)))]
pub async fn create_tournament(
    call: Call<Caller, FormatOnly, NewTournament>,
) -> Result<HttpResponse> {
    let terms = Terms::new(call.read_terms(&call.body.clone().into()).await?)?;
    Ok(call
        .answer_with_tournament(&call.service.create_tournament(&call.request()?, &terms).await?))
}

impl Params for TournamentsQuery {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// List tournaments
///
/// Newest first.
#[utoipa::path(get, path = "/v1/tournaments", tag = "Tournaments", params(TournamentsQuery, TextFormat),
    responses((status = 200, description = "A page of tournaments", body = Page<Tournament>)))]
pub async fn list_tournaments(call: Call<Anyone, TournamentsQuery>) -> Result<HttpResponse> {
    let query = &call.params;
    let paging = Paging::new("tournaments", query.limit, query.cursor.as_deref())?;
    let player = OptionFuture::from(query.player.as_deref().map(|it| call.service.player_id(it)));
    let filter = TournamentFilter {
        id: None,
        stages: query.status.as_ref().map_or(Ok(Vec::new()), |it| check::statuses(it.as_str()))?,
        kind: query.kind.as_ref().map(check::kind).transpose()?,
        player: player.await.transpose()?,
        viewer: call.who.id(),
    };
    let rows = call.service.list_tournaments(&filter, paging.after, paging.rows_wanted()).await?;
    let page = paging
        .page(rows.iter().map(|(seq, it)| (*seq, present::tournament(it, call.who.as_ref()))));
    Ok(call.answer(HttpResponse::Ok(), &page, |page| {
        page.items.iter().map(tournament_line).collect::<String>() + &page.footer()
    }))
}

/// Read a tournament
#[utoipa::path(get, path = "/v1/tournaments/{id}", tag = "Tournaments", params(TextFormat),
    responses((status = 200, description = "The tournament", body = Tournament)))]
pub async fn get_tournament(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    let summary = call.service.tournament_summary(call.tournament_id()?, call.who.id()).await?;
    let shown = present::tournament(&summary, call.who.as_ref());
    Ok(call.answer(HttpResponse::Ok(), &shown, tournament_text))
}

/// Change a tournament
///
/// For its director. Once it is finished, only `name` and `country` can change.
#[utoipa::path(patch, path = "/v1/tournaments/{id}", tag = "Tournaments", params(TextFormat, Keyed),
    request_body = TournamentChange,
    responses((status = 200, description = "The tournament", body = Tournament)))]
pub async fn change_tournament(
    call: Call<Caller, FormatOnly, TournamentChange>,
) -> Result<HttpResponse> {
    let change = Box::new(call.read_terms(&call.body).await?);
    Ok(call.answer_with_tournament(&call.command(Command::Change(change)).await?))
}

/// Delete a tournament
///
/// For its director, before the first round.
#[utoipa::path(delete, path = "/v1/tournaments/{id}", tag = "Tournaments",
    responses((status = 204, description = "It is gone")))]
pub async fn delete_tournament(call: Call<Caller>) -> Result<HttpResponse> {
    call.service.delete_tournament(&call.who, call.tournament_id()?).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Finish a tournament
///
/// For its director. At a `board` event every result must be in, and if an admin directs it, those
/// between two players now go into their records and ratings. Online, games that go on score nothing.
#[utoipa::path(post, path = "/v1/tournaments/{id}/finish", tag = "Tournaments", params(TextFormat, Keyed),
    responses((status = 200, description = "The finished tournament", body = Tournament)))]
pub async fn finish_tournament(call: Call<Caller, FormatOnly>) -> Result<HttpResponse> {
    Ok(call.answer_with_tournament(&call.command(Command::Finish).await?))
}

/// Follow a tournament
///
/// Server-sent events named `tournament`, with its `version` as the `id`: first the present state,
/// and then at most four a second while anything changes, entrants and results included. The stream
/// ends when the tournament is finished or deleted.
#[utoipa::path(get, path = "/v1/tournaments/{id}/events", tag = "Live updates", params(TextFormat, Resumed),
    responses(
        (status = 200, description = "The stream", body = String, content_type = "text/event-stream"),
        (status = 204, description = "It is finished, and you have its last version")))]
pub async fn tournament_events(call: Call<Anyone, FormatOnly>) -> Result<HttpResponse> {
    let (known, id, viewer) = (call.last_event_id()?, call.tournament_id()?, call.who.clone());
    let Some(versions) = call.service.watch_tournament(&call.viewer(), id, known).await? else {
        return Ok(HttpResponse::NoContent().finish());
    };
    let format = call.format;
    let events = versions.map(move |(id, summary)| {
        let shown = summary.map(|summary| present::tournament(&summary, viewer.as_ref()));
        Sent { id, data: shown.map(|shown| format.write(&shown, tournament_text)) }
    });
    Ok(call.answer_with_events("tournament", events))
}

impl<B> Call<Caller, FormatOnly, B> {
    async fn read_terms(&self, asked: &TournamentChange) -> Result<TermsChange> {
        let mut change = input::terms(asked)?;
        if let Some(names) = &asked.invited {
            check::within("invited.length", names.len(), 0..=Pairing::Arena.most_entrants())?;
            let invited = change.invited.insert(Vec::new());
            for name in names {
                invited.push(self.service.eligible_player(&self.who, name).await?);
            }
        }
        Ok(change)
    }

    fn answer_with_tournament(&self, updated: &Updated) -> HttpResponse {
        let summary = updated.tournament.summary(Identity::id(&self.who));
        let shown = present::tournament(&summary, Some(&self.who));
        self.answer(made_or_found(updated, ""), &shown, tournament_text)
    }
}
