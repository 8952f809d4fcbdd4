//! The background task that advances tournaments. Every instance runs it.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use crate::service::{Error, Service};

const INTERVAL: Duration = Duration::from_millis(200);
const AT_ONCE: usize = 4;

impl Service {
    /// What is due is asked of the database each time. So after a failure, a conflict or a restart
    /// the next look finds it again.
    pub(in crate::service) async fn drive_tournaments(&self) {
        let mut reported = HashSet::new();
        loop {
            sleep(INTERVAL).await;
            let due = self.store.due_tournaments(self.now()).await.unwrap_or_default();
            let mut steps = stream::iter(due)
                .map(|id| async move { (id, self.try_changing(id, None).await) })
                .buffer_unordered(AT_ONCE);
            while let Some((id, step)) = steps.next().await {
                if let Err(Error::Bug(cause)) = step
                    && reported.insert(id)
                {
                    tracing::error!(tournament = %id, cause, "a tournament cannot advance");
                }
            }
        }
    }
}
