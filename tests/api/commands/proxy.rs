//! A proxy before a world's server, which can be told to answer every request itself.

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::support::*;

pub struct Proxy {
    pub url: String,
    own_answer: watch::Sender<Option<String>>,
}

impl Proxy {
    pub async fn before(world: &World) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (server, own_answer) = (world.url().replace("http://", ""), watch::Sender::new(None));
        let orders = own_answer.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(serve(client, server.clone(), orders.subscribe()));
            }
        });
        Proxy { url, own_answer }
    }

    /// Cuts the open connections, and from now on answers with `head`: a status, and any headers.
    /// `{path}` in it stands for the path of the request.
    pub fn answer_itself(&self, head: &str) {
        self.own_answer.send_replace(Some(head.to_owned()));
    }

    pub fn pass_on(&self) {
        self.own_answer.send_replace(None);
    }
}

async fn serve(
    mut client: TcpStream,
    server: String,
    mut orders: watch::Receiver<Option<String>>,
) -> std::io::Result<()> {
    let Some(head) = orders.borrow_and_update().clone() else {
        let mut server = TcpStream::connect(server).await?;
        tokio::select! {
            _ = copy_bidirectional(&mut client, &mut server) => {}
            _ = orders.changed() => {}
        }
        return Ok(());
    };
    let (mut client, mut request_line) = (BufReader::new(client), String::new());
    client.read_line(&mut request_line).await?;
    let head = head.replace("{path}", request_line.split(' ').nth(1).unwrap_or_default());
    let answer = format!("HTTP/1.1 {head}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    client.write_all(answer.as_bytes()).await?;
    // Closing with some of the request unread would reset the connection, and lose the answer.
    tokio::io::copy(&mut client, &mut tokio::io::sink()).await.map(drop)
}
