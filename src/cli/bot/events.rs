//! A stream of events that outlasts its connections.

use std::time::Duration;

use futures_util::Stream;
use serde::de::DeserializeOwned;

use crate::cli::remote::patiently;
use crate::client::{Error, Events};

/// So that a proxy which ends every stream at once is not asked in a tight loop.
const PAUSE: Duration = Duration::from_millis(100);

/// Whenever the stream ends or breaks, `open` is called again with the id to resume from.
pub fn unbroken<T: DeserializeOwned>(
    open: impl AsyncFn(Option<&str>) -> Result<Events<T>, Error>,
) -> impl Stream<Item = Result<T, Error>> {
    async_stream::try_stream! {
        let mut last_id = None;
        loop {
            let mut events = patiently(async || open(last_id.as_deref()).await).await?;
            loop {
                match events.next().await {
                    Ok(Some(event)) => yield event,
                    Err(error) if !error.is_transient() => Err(error)?,
                    Ok(None) | Err(_) => break,
                }
            }
            last_id = events.last_id().map(str::to_owned);
            tokio::time::sleep(PAUSE).await;
        }
    }
}
