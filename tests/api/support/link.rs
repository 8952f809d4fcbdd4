use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;

/// A relay on loopback in front of the tests' PostgreSQL, whose connections can be made to go
/// silent without being closed, as they do after a failover.
pub struct Link {
    pub url: String,
    silence: Arc<Notify>,
}

impl Link {
    pub async fn to(database_url: &str) -> Link {
        let mut url = reqwest::Url::parse(database_url).unwrap();
        let target = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let link = Link { url: url.into(), silence: Arc::default() };
        let silence = Arc::clone(&link.silence);
        tokio::spawn(async move {
            loop {
                let (mut client, _) = listener.accept().await.unwrap();
                let mut server = TcpStream::connect(&target).await.unwrap();
                let silenced = Arc::clone(&silence).notified_owned();
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        () = silenced => std::future::pending().await,
                        _ = tokio::io::copy_bidirectional(&mut client, &mut server) => {}
                    }
                });
            }
        });
        link
    }

    /// Connections made after this work as before.
    pub fn go_silent(&self) {
        self.silence.notify_waiters();
    }
}
