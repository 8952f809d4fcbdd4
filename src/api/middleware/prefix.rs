//! Serving under a path. A proxy that strips `/club` from each request names it in
//! `X-Forwarded-Prefix`, and the paths in the answer then begin with it.

use actix_web::body::BoxBody;
use actix_web::dev::ServiceResponse;
use actix_web::http::header::{HeaderValue, LOCATION};

use crate::api::error::ApiError;
use crate::api::request::prefix_in;

/// Puts the request's prefix, if it has one, before `Location` and a problem's `type`.
pub fn restore_prefix(mut response: ServiceResponse) -> ServiceResponse {
    let Some(prefix) = prefix_in(response.request().headers()).map(str::to_owned) else {
        return response;
    };
    if let Some(location) = response.headers_mut().get_mut(LOCATION)
        && let Some(path) = location.to_str().ok().filter(|path| path.starts_with('/'))
        && let Ok(prefixed) = HeaderValue::try_from(format!("{prefix}{path}"))
    {
        *location = prefixed;
    }
    let Some(error) = response.response().error().and_then(|it| it.as_error::<ApiError>()) else {
        return response;
    };
    let mut problem = error.problem.clone();
    problem.type_path.insert_str(0, &prefix);
    match serde_json::to_vec(&problem) {
        Ok(json) => response.map_body(|_, _| BoxBody::new(json)),
        Err(_) => response,
    }
}
