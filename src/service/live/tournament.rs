//! Following one tournament.

use std::sync::Arc;
use std::time::Duration;

use async_stream::stream;
use futures_util::Stream;
use tokio::time::sleep;

use super::watch::{Viewer, Wake};
use crate::domain::tournament::{Stage, Summary, TournamentId};
use crate::service::{Caller, Result, Service};
use crate::store::{Subject, Topic};

/// Changes that come faster than this are sent as one.
const SHORTEST_GAP: Duration = Duration::from_millis(250);

impl Service {
    /// A stream that ends when the tournament is finished or deleted. Each item is a version, with
    /// the tournament unless it is a keep-alive. `None` if it is finished and `known` is its last.
    pub async fn watch_tournament(
        self: &Arc<Self>,
        viewer: &Viewer,
        id: TournamentId,
        known: Option<i64>,
    ) -> Result<Option<impl Stream<Item = (i64, Option<Summary>)> + use<>>> {
        let watch = self.subscribe(viewer, [Topic::About(Subject::Tournament(id))]);
        let player = viewer.caller.as_ref().map(Caller::id);
        let mut latest = self.tournament_summary(id, player).await?;
        let (mut watch, mut sent) = (watch?, known);
        watch.check_token().await?;
        if sent == Some(latest.header.version) && latest.header.stage == Stage::Finished {
            return Ok(None);
        }
        Ok(Some(stream! {
            let mut is_keep_alive_due = true;
            loop {
                let version = latest.header.version;
                let is_news = sent.replace(version) != Some(version);
                if is_news || is_keep_alive_due {
                    yield (version, is_news.then(|| latest.clone()));
                }
                if latest.header.stage == Stage::Finished {
                    break;
                }
                sleep(SHORTEST_GAP).await;
                is_keep_alive_due = match watch.wake().await {
                    Wake::End => break,
                    Wake::Idle => true,
                    Wake::Notice(_) => {
                        let read = async || watch.service.tournament_summary(id, player).await;
                        let Ok(summary) = watch.read_through_outage(read).await else { break };
                        latest = summary;
                        false
                    }
                };
            }
        }))
    }
}
