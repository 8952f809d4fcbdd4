//! Builds the app. The router is made from the OpenAPI document, so the two cannot differ.

use std::future::ready;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpResponse, web};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::context::{Context, RoutePattern};
use super::error::ApiError;
use super::routes::Operation;
use super::server::OpenApiText;
use super::{middleware, openapi, page};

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
        .app_data(OpenApiText(openapi::text))
        .configure(documented_routes)
        .configure(interactive_docs)
        .configure(page::configure)
        .default_service(web::to(async || HttpResponse::from_error(ApiError::no_such_route())))
        .wrap(middleware::cors())
        .wrap(from_fn(middleware::observe))
}

/// Each path knows all its methods, so it answers any other with a 405 that lists them.
fn documented_routes(config: &mut web::ServiceConfig) {
    for (path, operations) in openapi::operations() {
        let mut resource = web::resource(path).app_data(RoutePattern(path));
        let mut allowed = Vec::new();
        for (method, id) in operations {
            let attach = Operation::named(id).attach;
            let head = (method == Method::GET).then_some(Method::HEAD);
            for method in [method].into_iter().chain(head) {
                allowed.push(method.to_string());
                resource = resource.route(attach(web::method(method)));
            }
        }
        let allowed = allowed.join(", ");
        let refuse = move || ready(HttpResponse::from_error(ApiError::wrong_method(&allowed)));
        config.service(resource.default_service(web::to(refuse)));
    }
}

fn interactive_docs(config: &mut web::ServiceConfig) {
    let docs = Config::from("../openapi.json")
        .validator_url("none")
        .use_base_layout()
        .try_it_out_enabled(true);
    config
        .service(web::redirect("/docs", "docs/"))
        .service(SwaggerUi::new("/docs/{_:.*}").config(docs));
}
