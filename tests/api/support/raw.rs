use reqwest::header::HeaderMap;
use serde_json::Value;

use super::Player;

/// A request, built by hand and sent by awaiting [`Raw::send`].
pub struct Raw(reqwest::RequestBuilder);

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Raw {
    pub fn new(server: &str, request_line: &str) -> Raw {
        let (method, path) = request_line.split_once(' ').unwrap();
        let http = reqwest::Client::builder().tls_certs_only([]).no_proxy().build().unwrap();
        Raw(http.request(method.parse().unwrap(), format!("{server}{path}")))
    }

    pub fn by(self, player: &Player) -> Raw {
        Raw(self.0.bearer_auth(&player.token))
    }

    pub fn header(self, name: &str, value: &str) -> Raw {
        Raw(self.0.header(name, value))
    }

    pub fn body(self, body: impl Into<Vec<u8>>) -> Raw {
        Raw(self.0.body(body.into()))
    }

    /// Returns as soon as the head of the answer is there.
    pub async fn open(self) -> reqwest::Response {
        self.0.send().await.unwrap()
    }

    pub async fn send(self) -> Answer {
        let response = self.open().await;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Answer {
            status,
            headers,
            text: String::from_utf8(response.bytes().await.unwrap().into()).unwrap(),
        }
    }
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// Checks that this is a whole problem document with `code`, whose detail has `mention`.
    #[track_caller]
    pub fn assert_problem(&self, status: u16, code: &str, mention: &str) {
        let problem = self.json();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{problem}");
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(
            (&problem["status"], &problem["type"]),
            (&status.into(), &format!("/problems/{code}").into())
        );
        assert!(problem["title"].is_string());
        assert!(problem["detail"].as_str().unwrap().contains(mention), "{problem} lacks {mention}");
    }
}
