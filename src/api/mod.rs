//! HTTP in: the routes, their OpenAPI document, and what every request passes through.

mod body;
mod call;
mod chunked;
mod cursor;
mod failure;
mod handlers;
mod input;
mod middleware;
mod openapi;
mod page;
mod present;
mod routes;
mod sse;

use std::sync::Arc;
use std::time::Duration;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::{App, web};
use ipnet::IpNet;

use crate::service::Service;

#[derive(Debug, Clone)]
pub struct Settings {
    pub largest_body: usize,
    pub request_time: Duration,
    pub trusted_proxies: Vec<IpNet>,
}

/// What every handler can reach.
pub struct Context {
    pub service: Arc<Service>,
    pub settings: Settings,
}

pub fn app(
    context: web::Data<Context>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = actix_web::Error,
        InitError = (),
    >,
> {
    App::new()
        .app_data(context)
        .configure(routes::configure)
        .configure(page::configure)
        .wrap(middleware::cors())
        .wrap(actix_web::middleware::from_fn(middleware::observe))
}
