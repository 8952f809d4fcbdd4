//! The OpenAPI document: what utoipa derives from the handlers, completed by the API's conventions.

mod account_examples;
mod examples;
mod media_types;
mod params;
mod problems;
mod schemas;
mod study_examples;
mod tournament_examples;

use std::sync::LazyLock;

use actix_web::http::Method;
use serde_json::{Value, json};
use utoipa::OpenApi;

use super::request::Access;
use super::routes::{Operation, Routes};
use crate::wire;

const TAGS: [&str; 12] = [
    "Players",
    "Accounts",
    "Games",
    "Playing",
    "Between people",
    "Tournaments",
    "Live updates",
    "Records",
    "Analysis",
    "Puzzles",
    "Admin",
    "Server",
];

/// The schemas that only parameters and errors refer to, which utoipa does not collect by itself.
#[derive(OpenApi)]
#[openapi(components(schemas(
    wire::Problem,
    wire::Order,
    wire::Sort,
    wire::Against,
    wire::ExplorerSource,
    wire::RecordFormat
)))]
struct OtherSchemas;

static DERIVED: LazyLock<Value> =
    LazyLock::new(|| json!(Routes::openapi().merge_from(OtherSchemas::openapi())));

/// Each path with its methods and their operation ids, in the order of registration.
pub fn operations() -> impl Iterator<Item = (&'static str, Vec<(Method, &'static str)>)> {
    let operation = |(method, operation): (&'static String, &'static Value)| {
        Some((method.to_uppercase().parse().ok()?, operation["operationId"].as_str()?))
    };
    let paths = DERIVED["paths"].as_object().into_iter().flatten();
    paths.map(move |(path, item)| {
        (&**path, item.as_object().into_iter().flatten().filter_map(operation).collect())
    })
}

pub fn text() -> &'static str {
    static TEXT: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", document()));
    &TEXT
}

fn document() -> Value {
    let mut document = DERIVED.clone();
    document["info"] = json!({
        "title": "Banmen",
        "version": env!("CARGO_PKG_VERSION"),
        "description": include_str!("introduction.md"),
        "license": { "name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE") },
    });
    // Relative to the document's own address, so that it holds behind any proxy and under any path.
    document["servers"] = json!([{ "url": ".", "description": "This server" }]);
    // A token is optional unless an operation says otherwise. If each operation said this itself,
    // openapi-python-client would ask for a token to sign up.
    document["security"] = json!([{}, { "token": [] }]);
    document["tags"] = TAGS.iter().map(|name| json!({ "name": name })).collect();
    for (path, item) in members(&mut document["paths"]) {
        for (method, operation) in members(item) {
            complete(path, method, operation);
        }
    }
    let components = &mut document["components"];
    components["schemas"][media_types::TEXT] = media_types::text_schema();
    schemas::complete(&mut components["schemas"]);
    components["securitySchemes"] = json!({ "token": { "type": "http", "scheme": "bearer" } });
    components["examples"] = problems::examples();
    document
}

fn members(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

/// Adds to `operation` what follows from the API's conventions: its security, shared parameters,
/// examples and errors.
fn complete(path: &str, method: &str, operation: &mut Value) {
    let route = Operation::named(operation["operationId"].as_str().unwrap_or_default());
    let id = route.id;
    match route.access {
        Access::Public => operation["security"] = json!([]),
        Access::Outsider | Access::Anyone => {}
        Access::Player | Access::Owner | Access::Admin => {
            operation["security"] = json!([{ "token": [] }]);
        }
    }
    let further_need = match route.access {
        Access::Owner => Some("It needs a token with the scope `full`."),
        Access::Admin => Some("It needs an admin's token with the scope `full`."),
        _ => None,
    };
    if let Some(need) = further_need {
        let paragraphs = operation["description"].as_str().into_iter().chain([need]);
        operation["description"] = Vec::from_iter(paragraphs).join("\n\n").into();
    }
    params::complete(path, operation);
    let formats = params::formats(operation);
    for (status, response) in members(&mut operation["responses"]) {
        if status == "201" {
            response["headers"]["Location"] =
                json!({ "description": "Its path.", "schema": { "type": "string" } });
        }
        if let Some(content) = response.get_mut("content") {
            examples::add_to_response(id, status, &formats, content);
            content.as_object_mut().into_iter().for_each(media_types::complete_response);
        }
    }
    if let Some(Value::Object(content)) = operation.pointer_mut("/requestBody/content") {
        media_types::complete_request(content);
    }
    let takes_json = |body: &&mut Value| body["content"].get("application/json").is_some();
    if let Some(body) = operation.get_mut("requestBody").filter(takes_json) {
        // No body, or null, means `{}`, which will do unless a field is required.
        let schema =
            body["content"]["application/json"]["schema"]["$ref"].as_str().unwrap_or_default();
        body["required"] = DERIVED.pointer(&format!("{}/required", &schema[1..])).is_some().into();
        let is_required = body["required"] == true;
        let content = &mut body["content"]["application/json"];
        content["example"] = examples::request(id);
        if !is_required {
            content["schema"] = json!({ "anyOf": [content["schema"], { "type": "null" }] });
        }
    }
    problems::add(path, method, &route, operation);
}
