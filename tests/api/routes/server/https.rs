//! HTTPS. The files in `tests/tls` are self-signed for 127.0.0.1, and guard nothing.

use std::fs;
use std::net::TcpStream;
use std::path::Path;
use std::sync::Arc;

use banmen::server::{Config, Server, Tls};
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore};
use tempfile::TempDir;

use crate::support::*;

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tls").join(name)).unwrap()
}

async fn serve(folder: &TempDir, certificate: &str, key: &str) -> Result<Server, String> {
    let file = |name| folder.path().join(name);
    fs::write(file("cert.pem"), certificate).unwrap();
    fs::write(file("key.pem"), key).unwrap();
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".to_owned();
    config.database = banmen::server::Database::file(file("test.db"));
    config.tls = Some(Tls::new(file("cert.pem"), file("key.pem")));
    Server::start(config).await.map_err(|error| error.to_string())
}

/// The protocol that the server agrees on, if it shows the certificate `trusted`.
async fn handshake(server: &Server, trusted: &str) -> Option<String> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_slice(sample(trusted).as_bytes()).unwrap()).unwrap();
    let builder = ClientConfig::builder_with_provider(default_provider().into());
    let builder = builder.with_safe_default_protocol_versions().unwrap();
    let mut config = builder.with_root_certificates(roots).with_no_client_auth();
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    let address = server.address();
    let shake = move || {
        let mut connection = ClientConnection::new(Arc::new(config), address.ip().into()).unwrap();
        connection.complete_io(&mut TcpStream::connect(address).unwrap()).ok()?;
        String::from_utf8(connection.alpn_protocol()?.into()).ok()
    };
    tokio::task::spawn_blocking(shake).await.unwrap()
}

#[tokio::test]
async fn it_speaks_both_versions_of_http_and_its_links_are_https() {
    let folder = TempDir::new().unwrap();
    // As Notepad saves them, and with both parts in each file.
    let both = format!("\u{feff}{}{}", sample("old.crt"), sample("old.key")).replace('\n', "\r\n");
    let server = serve(&folder, &both, &both).await.unwrap();
    assert_eq!(handshake(&server, "old.crt").await.as_deref(), Some("h2"));

    let trusted = reqwest::Certificate::from_pem(sample("old.crt").as_bytes()).unwrap();
    let http = reqwest::Client::builder().tls_certs_only([trusted]).no_proxy().build().unwrap();
    let post = async |path: &str, token: Option<&str>| {
        let request = http.post(format!("{}{path}", server.url()));
        let request = token.into_iter().fold(request, reqwest::RequestBuilder::bearer_auth);
        request.send().await.unwrap().json::<serde_json::Value>().await.unwrap()
    };
    let player = post("/v1/players", None).await;
    let link = post("/v1/me/link", player["token"].as_str()).await;
    assert!(link["url"].as_str().unwrap().starts_with(&format!("https://{}/#/", server.address())));
}

#[tokio::test]
async fn a_renewal_is_taken_up_once_both_files_fit_together() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, &sample("old.crt"), &sample("old.key")).await.unwrap();
    fs::write(folder.path().join("cert.pem"), sample("renewed.crt")).unwrap();
    tokio::time::sleep(SECOND * 3 / 2).await;
    assert!(handshake(&server, "old.crt").await.is_some());

    fs::write(folder.path().join("key.pem"), sample("renewed.key")).unwrap();
    eventually(async || handshake(&server, "renewed.crt").await).await;
    assert_eq!(handshake(&server, "old.crt").await, None);
}

#[tokio::test]
async fn files_that_cannot_be_used_are_named_with_the_cause() {
    for (certificate, key, mention) in [
        ("old.key", "old.crt", "cert.pem\" for HTTPS: it has no certificate"),
        ("old.crt", "old.crt", "key.pem\" for HTTPS: it has no unencrypted private key"),
        ("old.crt", "renewed.key", "key.pem\" for HTTPS: it is not the key"),
    ] {
        let folder = TempDir::new().unwrap();
        let refusal = serve(&folder, &sample(certificate), &sample(key)).await.unwrap_err();
        assert!(refusal.contains(mention), "{refusal}");
    }
}
