//! The web page: the files of `web/site`, embedded.

use actix_web::http::StatusCode;
use actix_web::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, ETag, EntityTag, REFERRER_POLICY,
};
use actix_web::{HttpRequest, HttpResponse, web};
use rust_embed::Embed;

use super::answer::is_cached;
use super::context::RoutePattern;
use super::error::{ApiError, Result};

/// The content security policy: nothing from elsewhere, nothing inline, and no way to turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

/// A debug build reads the folder at each request, so an edit shows without a rebuild.
#[derive(Embed)]
#[folder = "web/site"]
struct Site;

/// The page keeps its own addresses after the `#`, so every other path stays the API's.
pub fn configure(config: &mut web::ServiceConfig) {
    for (path, pattern) in [("/", "/"), ("/web/{file:.+}", "/web/{file}")] {
        let resource = web::resource(path).app_data(RoutePattern(pattern));
        config.service(resource.route(web::get().to(serve)).route(web::head().to(serve)));
    }
}

async fn serve(request: HttpRequest) -> Result<HttpResponse> {
    let name = request.match_info().get("file").unwrap_or("index.html");
    let file = Site::get(name).ok_or_else(ApiError::no_such_route)?;
    // The tag is weak because it stands for the compressed and the plain form alike.
    let tag = EntityTag::new_weak(hex::encode(&file.metadata.sha256_hash()[..12]));
    let is_cached = is_cached(&request, &tag);
    let mut response = HttpResponse::Ok();
    response
        .insert_header(ETag(tag))
        // The files' names stay the same from release to release, so a browser has to ask.
        .insert_header((CACHE_CONTROL, "no-cache"))
        .insert_header((CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((REFERRER_POLICY, "no-referrer"));
    Ok(if is_cached {
        response.status(StatusCode::NOT_MODIFIED).finish()
    } else {
        let media_type = file.metadata.mimetype();
        let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        response.content_type(format!("{media_type}{charset}")).body(file.data)
    })
}
