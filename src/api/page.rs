//! The web page: the files of `web/site`, embedded.

use std::borrow::Cow;

use actix_web::http::StatusCode;
use actix_web::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, ETag, EntityTag, IfNoneMatch, REFERRER_POLICY,
};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, web};
use sha2::{Digest, Sha256};

use super::failure::Result;
use super::routes::{Pattern, no_such_route};

/// Nothing from elsewhere, nothing inline, and no way to turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

struct File {
    name: &'static str,
    source: &'static str,
    embedded: &'static [u8],
}

macro_rules! embed {
    ($name:literal) => {
        File {
            name: $name,
            source: concat!("web/site/", $name),
            embedded: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/site/", $name)),
        }
    };
}

/// `build.rs` writes the list.
static SITE: &[File] = &include!(concat!(env!("OUT_DIR"), "/site.rs"));

impl File {
    /// A debug build that runs in the repository shows an edit without a rebuild.
    fn contents(&self) -> Cow<'static, [u8]> {
        let edited = cfg!(debug_assertions).then(|| std::fs::read(self.source).ok()).flatten();
        edited.map_or(self.embedded.into(), Cow::from)
    }

    fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        }
    }
}

/// The page keeps its own addresses after the `#`, so every other path stays the API's.
pub fn configure(config: &mut web::ServiceConfig) {
    for (path, pattern) in [("/", "/"), ("/web/{file:.+}", "/web/{file}")] {
        let resource = web::resource(path).app_data(Pattern(pattern));
        config.service(resource.route(web::get().to(serve)).route(web::head().to(serve)));
    }
}

async fn serve(request: HttpRequest) -> Result<HttpResponse> {
    let name = request.match_info().get("file").unwrap_or("index.html");
    let file = SITE.iter().find(|file| file.name == name).ok_or_else(no_such_route)?;
    let contents = file.contents();
    let tag = EntityTag::new_strong(hex::encode(&Sha256::digest(&contents)[..12]));
    let is_current = match request.get_header() {
        Some(IfNoneMatch::Items(held)) => held.iter().any(|held| held.weak_eq(&tag)),
        Some(IfNoneMatch::Any) => true,
        None => false,
    };
    let mut response = HttpResponse::Ok();
    response
        .insert_header(ETag(tag))
        // The files' names stay the same from release to release, so a browser has to ask.
        .insert_header((CACHE_CONTROL, "no-cache"))
        .insert_header((CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((REFERRER_POLICY, "no-referrer"));
    Ok(if is_current {
        response.status(StatusCode::NOT_MODIFIED).finish()
    } else {
        response.content_type(file.media_type()).body(contents)
    })
}
