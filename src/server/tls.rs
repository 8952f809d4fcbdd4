//! HTTPS from a certificate and its key, which are taken up again when their files change.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use encoding_rs::UTF_8;
use rustls::ServerConfig;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

use crate::sync::lock;

const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// The two PEM files that HTTPS needs. They may be one and the same.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tls {
    certificate: PathBuf,
    key: PathBuf,
}

/// Why the files of [`Tls`] cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("cannot use {file:?} for HTTPS: {why}")]
pub struct TlsError {
    file: PathBuf,
    why: String,
}

impl Tls {
    /// `certificate` has the server's own certificate first, and then the rest of its chain.
    pub fn new(certificate: impl Into<PathBuf>, key: impl Into<PathBuf>) -> Tls {
        Tls { certificate: certificate.into(), key: key.into() }
    }

    fn load(&self) -> Result<CertifiedKey, TlsError> {
        let chain = CertificateDer::pem_slice_iter(&read(&self.certificate)?).collect();
        let chain: Vec<_> = Result::ok(chain)
            .filter(|chain: &Vec<_>| !chain.is_empty())
            .ok_or_else(|| unusable(&self.certificate, "it has no certificate in PEM form"))?;
        let key = PrivateKeyDer::from_pem_slice(&read(&self.key)?)
            .map_err(|_| unusable(&self.key, "it has no unencrypted private key in PEM form"))?;
        CertifiedKey::from_der(chain, key, &default_provider()).map_err(|error| match error {
            rustls::Error::InconsistentKeys(_) => {
                unusable(&self.key, "it is not the key of the first certificate")
            }
            rustls::Error::InvalidCertificate(why) => unusable(&self.certificate, why),
            why => unusable(&self.key, why),
        })
    }
}

/// The text of `file`, without the byte-order mark that would hide its first section.
fn read(file: &Path) -> Result<Vec<u8>, TlsError> {
    let bytes = std::fs::read(file).map_err(|why| unusable(file, why))?;
    Ok(UTF_8.decode(&bytes).0.into_owned().into())
}

fn unusable(file: &Path, why: impl ToString) -> TlsError {
    TlsError { file: file.to_owned(), why: why.to_string() }
}

/// The certificate that new connections are shown.
#[derive(Debug)]
pub struct Certificate {
    files: Tls,
    current: Mutex<Arc<CertifiedKey>>,
}

impl Certificate {
    pub fn load(files: Tls) -> Result<Arc<Certificate>, TlsError> {
        Ok(Arc::new(Certificate { current: Mutex::new(files.load()?.into()), files }))
    }

    pub fn server_config(self: Arc<Self>) -> ServerConfig {
        ServerConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()
            .expect("the provider has ciphers for the default versions")
            .with_no_client_auth()
            .with_cert_resolver(self)
    }

    /// Takes up each renewal, for ever. While the files are unusable, as they are between the
    /// writing of one and the other, the last good pair stays.
    ///
    /// The files are read rather than their times, which tell nothing when a link is repointed.
    pub async fn follow_renewals(self: Arc<Self>) {
        let mut last_error = None;
        loop {
            tokio::time::sleep(CHECK_INTERVAL).await;
            let files = self.files.clone();
            let Ok(loaded) = tokio::task::spawn_blocking(move || files.load()).await else {
                return;
            };
            match loaded {
                Ok(pair) => {
                    last_error = None;
                    self.take_up(pair);
                }
                Err(error) if last_error.as_ref() != Some(&error) => {
                    tracing::warn!(%error, "the certificate stays as it was");
                    last_error = Some(error);
                }
                Err(_) => {}
            }
        }
    }

    fn take_up(&self, pair: CertifiedKey) {
        let mut current = lock(&self.current);
        if current.cert != pair.cert {
            *current = pair.into();
            tracing::info!("a renewed certificate is in use");
        }
    }
}

impl ResolvesServerCert for Certificate {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(Arc::clone(&lock(&self.current)))
    }
}
