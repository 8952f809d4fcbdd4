use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpRequest, web};
use ipnet::IpNet;

use super::error::{ApiError, Result};
use crate::service::Service;

#[derive(Debug, Clone)]
pub struct Settings {
    pub largest_body: usize,
    pub request_time: Duration,
    pub trusted_proxies: Vec<IpNet>,
    pub is_private: bool,
}

/// What every handler can reach.
pub struct Context {
    pub service: Arc<Service>,
    pub settings: Settings,
}

impl Context {
    pub(super) fn of(http: &HttpRequest) -> Result<&Context> {
        let context = http.app_data::<web::Data<Context>>();
        Ok(context.ok_or_else(|| ApiError::bug("the app has no context"))?)
    }
}

/// The pattern of the route that a request matched, for logs and metrics.
pub struct RoutePattern(pub &'static str);
