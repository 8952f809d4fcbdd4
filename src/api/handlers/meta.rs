//! The routes around the API.

use actix_web::http::header::ContentType;
use actix_web::{HttpResponse, web};

use crate::api::failure::{Failure, Result};
use crate::api::{Context, openapi};
use crate::wire::Code;

/// Check that the process is up
#[utoipa::path(get, path = "/healthz", tag = "Server",
    responses((status = 200, description = "It is", body = String, example = "ok\n")))]
pub async fn health() -> &'static str {
    "ok\n"
}

/// Check that the database answers
#[utoipa::path(get, path = "/readyz", tag = "Server",
    responses((status = 200, description = "It does", body = String, example = "ok\n")))]
pub async fn readiness(context: web::Data<Context>) -> Result<&'static str> {
    context.service.check_ready().await?;
    Ok("ok\n")
}

/// Read the metrics, for Prometheus
#[utoipa::path(get, path = "/metrics", tag = "Server",
    responses((status = 200, description = "This instance's metrics", body = String,
        content_type = "application/openmetrics-text", example = "banmen_open_streams 0\n")))]
pub async fn metrics(context: web::Data<Context>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(context.service.metrics().render())
}

/// Explain an error code
///
/// This is where the `type` of a problem points.
#[utoipa::path(get, path = "/problems/{code}", tag = "Server",
    responses((status = 200, description = "What it means", body = String,
        example = json!(explanation(&Code::StalePly)))))]
pub async fn explain_problem(request: actix_web::HttpRequest) -> Result<String> {
    match Code::from(request.match_info().query("code")) {
        Code::Other(_) => {
            Err(Failure::new(Code::NotFound, "there is no such error code; /docs lists them"))
        }
        code => Ok(explanation(&code)),
    }
}

fn explanation(code: &Code) -> String {
    let (status, title, meaning) = code.about();
    format!("{title} ({status} {code})\n\n{meaning}\n")
}

/// Read this document
#[utoipa::path(get, path = "/openapi.json", tag = "Server",
    responses((status = 200, description = "OpenAPI 3.1", body = Object, example = json!({"openapi": "3.1.0"}))))]
pub async fn get_openapi() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(openapi::text())
}
