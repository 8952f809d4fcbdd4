//! A game as the body of an answer or an event. It is written once for all who are shown the same
//! state from the same seat, so a thousand spectators cost little more than one.

use std::cell::RefCell;
use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::LOCATION;
use actix_web::web::Bytes;
use hashlink::LruCache;

use super::present;
use crate::api::error::Result;
use crate::api::request::{Call, Format, Identity};
use crate::domain::{Game, PlayerId};
use crate::games::Seat;
use crate::service::Reply;

/// The streams of one game are woken together, so few texts need to be kept.
const KEPT: usize = 128;

/// A game is known by its address and not by its version, since a player can be renamed while the
/// version stays. The entry holds the game, so no other can come to that address.
type Texts = LruCache<(*const Game, Option<Seat>, Format), (Arc<Game>, Bytes)>;

thread_local!(static TEXTS: RefCell<Texts> = RefCell::new(Texts::new(KEPT)));

impl<Who: Identity, P, B> Call<Who, P, B> {
    pub fn answer_with_game(&self, reply: &Reply) -> HttpResponse {
        let mut response = HttpResponse::Ok();
        if reply.is_created {
            response.status(StatusCode::CREATED);
            response.insert_header((LOCATION, format!("/v1/games/{}", reply.game.id)));
        }
        self.answer_with(response, written(&reply.game, self.who.id(), self.format))
    }
}

pub fn written(game: &Arc<Game>, viewer: Option<PlayerId>, format: Format) -> Result<Bytes> {
    let key = (Arc::as_ptr(game), viewer.and_then(|viewer| game.seat_of(viewer)), format);
    TEXTS.with_borrow_mut(|texts| {
        if let Some((_, text)) = texts.get(&key) {
            return Ok(text.clone());
        }
        let text = format.write(&present::game(game, viewer), ToString::to_string)?;
        texts.insert(key, (Arc::clone(game), text.clone()));
        Ok(text)
    })
}
