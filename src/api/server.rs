//! The routes about the server itself.

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;

use super::context::Context;
use super::error::{ApiError, Result};
use super::games::present::word;
use super::request::{Call, Outsider, Public};
use crate::wire::{Code, ServerInfo};

/// Check that the process is up
#[utoipa::path(get, path = "/healthz", tag = "Server",
    responses((status = 200, description = "It is", body = String, example = "ok\n")))]
pub async fn health(_: Public) -> &'static str {
    "ok\n"
}

/// Check that the database answers
#[utoipa::path(get, path = "/readyz", tag = "Server",
    responses((status = 200, description = "It does", body = String, example = "ok\n")))]
pub async fn readiness(Public(http): Public) -> Result<&'static str> {
    Context::of(&http)?.service.check_ready().await?;
    Ok("ok\n")
}

/// Read how to get in
#[utoipa::path(get, path = "/v1/server", tag = "Server",
    responses((status = 200, description = "Who may sign up, and who may look", body = ServerInfo)))]
pub async fn get_server(call: Call<Outsider>) -> Result<HttpResponse> {
    let private = Context::of(&call.http)?.settings.is_private;
    Ok(HttpResponse::Ok().json(ServerInfo { signup: word(call.service.signup()), private }))
}

/// Read the metrics, for Prometheus
///
/// A private server asks for any player's token.
#[utoipa::path(get, path = "/metrics", tag = "Server",
    responses((status = 200, description = "This instance's metrics", body = String,
        content_type = "application/openmetrics-text", example = "banmen_open_streams 0\n")))]
pub async fn metrics(request: Public) -> Result<HttpResponse> {
    request.keep_private().await?;
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(Context::of(&request.0)?.service.metrics().render()))
}

/// Explain an error code
///
/// This is where the `type` of a problem points.
#[utoipa::path(get, path = "/problems/{code}", tag = "Server",
    responses((status = 200, description = "What it means", body = String,
        example = json!(explanation(&Code::StalePly)))))]
pub async fn explain_problem(Public(http): Public) -> Result<String> {
    match Code::from(http.match_info().query("code")) {
        Code::Other(_) => {
            Err(ApiError::new(Code::NotFound, "there is no such error code; /docs lists them"))
        }
        code => Ok(explanation(&code)),
    }
}

fn explanation(code: &Code) -> String {
    let (status, title, meaning) = code.about();
    format!("{title} ({status} {code})\n\n{meaning}\n")
}

/// The text of the OpenAPI document. The router supplies it, since it is made from these handlers.
pub struct OpenApiText(pub fn() -> &'static str);

/// Read this document
#[utoipa::path(get, path = "/openapi.json", tag = "Server",
    responses((status = 200, description = "OpenAPI 3.1", body = Object, example = json!({"openapi": "3.1.0"}))))]
pub async fn get_openapi(Public(http): Public) -> Result<HttpResponse> {
    let OpenApiText(text) =
        http.app_data().ok_or_else(|| ApiError::bug("the app has no document"))?;
    Ok(HttpResponse::Ok().content_type(ContentType::json()).body(text()))
}
