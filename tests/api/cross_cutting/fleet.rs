//! Calling server processes that come and go.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use banmen::client::{Client, Error};
use banmen::wire::Code;

use crate::support::*;

/// The instances that are meant to be serving.
#[derive(Default)]
pub struct Fleet {
    servers: RefCell<Vec<Client>>,
    calls: Cell<usize>,
    /// How many answers were 503.
    pub unavailable: Cell<usize>,
}

impl Fleet {
    pub fn aim_at(&self, servers: &[&Process]) {
        self.servers.replace(servers.iter().map(|it| Client::new(&it.url).unwrap()).collect());
    }

    /// Repeats `call`, each time at the next instance, while the server or its database is away.
    pub async fn until_answered<T>(
        &self,
        player: &Player,
        call: impl AsyncFn(Client) -> Result<T, Error>,
    ) -> T {
        self.until_anyone_is_answered(async |at| call(at.with_token(&player.token)).await).await
    }

    /// Like [`until_answered`](Self::until_answered), with no token.
    pub async fn until_anyone_is_answered<T>(
        &self,
        call: impl AsyncFn(Client) -> Result<T, Error>,
    ) -> T {
        loop {
            match call(self.next_server()).await {
                Ok(answer) => return answer,
                Err(Error::Transport(_)) => {}
                Err(error) if error.code() == Some(&Code::StorageUnavailable) => {
                    self.unavailable.update(|count| count + 1);
                }
                Err(error) => panic!("neither an answer nor a 503: {error:?}"),
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    fn next_server(&self) -> Client {
        self.calls.update(|calls| calls + 1);
        let servers = self.servers.borrow();
        servers[self.calls.get() % servers.len()].clone()
    }
}
