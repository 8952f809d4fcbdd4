//! The OpenAPI document and the interactive docs.

use serde_json::Value;

use crate::support::*;

const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/openapi.json");

#[tokio::test]
async fn the_committed_document_is_the_served_one() {
    let served = World::new().await.raw("GET /openapi.json").send().await.text;
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(COMMITTED, &served).unwrap();
    }
    let is_current = std::fs::read_to_string(COMMITTED).unwrap() == served;
    assert!(is_current, "openapi/openapi.json is stale; run `UPDATE_OPENAPI=1 cargo test openapi`");
}

#[tokio::test]
async fn every_body_has_an_example_and_every_reference_leads_somewhere() {
    fn check(document: &Value, node: &Value, place: String) {
        if let Some(target) = node["$ref"].as_str() {
            assert!(document.pointer(&target[1..]).is_some(), "{place} refers to {target}");
        }
        for (media_type, body) in node["content"].as_object().into_iter().flatten() {
            assert!(
                !body["example"].is_null() || body["examples"].is_object(),
                "{place} {media_type}"
            );
        }
        for (key, child) in node.as_object().into_iter().flatten() {
            check(document, child, format!("{place} {key}"));
        }
        for child in node.as_array().into_iter().flatten() {
            check(document, child, place.clone());
        }
    }
    let document = World::new().await.raw("GET /openapi.json").send().await.json();
    assert_eq!(document["openapi"], "3.1.0");
    check(&document, &document, String::new());
}

/// A generated client fails on an answer that lacks a required field.
#[tokio::test]
async fn every_example_has_the_fields_that_its_schema_requires() {
    fn check(document: &Value, schema: &Value, value: &Value) {
        if let Some(target) = schema["$ref"].as_str() {
            return check(document, document.pointer(&target[1..]).unwrap(), value);
        }
        for part in ["allOf", "oneOf"].iter().filter_map(|key| schema[key].as_array()).flatten() {
            check(document, part, value);
        }
        for item in value.as_array().into_iter().flatten() {
            check(document, &schema["items"], item);
        }
        let Some(fields) = value.as_object() else { return };
        for name in schema["required"].as_array().into_iter().flatten() {
            assert!(fields.contains_key(name.as_str().unwrap()), "no {name} in {value}");
        }
        fields.iter().for_each(|(name, it)| check(document, &schema["properties"][name], it));
    }
    let document = World::new().await.raw("GET /openapi.json").send().await.json();
    let members = |object: &Value| object.as_object().unwrap().clone().into_values();
    for operation in members(&document["paths"]).flat_map(|path| members(&path)) {
        for response in members(&operation["responses"]) {
            let body = &response["content"]["application/json"];
            check(&document, &body["schema"], &body["example"]);
        }
    }
    let components = &document["components"];
    for problem in members(&components["examples"]) {
        check(&document, &components["schemas"]["Problem"], &problem["value"]);
    }
}

#[tokio::test]
async fn the_example_requests_get_the_example_answers() {
    let world = World::new().await;
    let document = world.raw("GET /openapi.json").send().await.json();
    let alice = world.player("alice").await;
    let mut id = String::new();
    for (method, path, status) in [
        ("post", "/v1/games", "201"),
        ("post", "/v1/games/{id}/moves", "200"),
        ("get", "/v1/games/{id}", "200"),
        ("post", "/v1/games/{id}/resign", "200"),
        ("get", "/v1/games/{id}/result", "200"),
        ("get", "/v1/games/{id}/states", "200"),
        ("get", "/v1/games", "200"),
        ("get", "/v1/me", "200"),
        ("get", "/v1/players/{name}/ratings", "200"),
        ("get", "/v1/scoreboard", "200"),
        ("post", "/v1/analysis", "200"),
    ] {
        let operation = &document["paths"][path][method];
        let example = |part: &Value| part["content"]["application/json"]["example"].to_string();
        let line = format!(
            "{} {}",
            method.to_uppercase(),
            path.replace("{id}", &id).replace("{name}", "alice")
        );
        let answer =
            world.raw(&line).by(&alice).body(example(&operation["requestBody"])).send().await;
        if id.is_empty() {
            answer.json()["id"].as_str().unwrap().clone_into(&mut id);
        }
        let expected = example(&operation["responses"][status]).replace("k3f9xq2mtb7c", &id);
        assert_eq!(
            (answer.status.to_string(), answer.text),
            (status.to_owned(), expected),
            "{line}"
        );
    }
}

#[tokio::test]
async fn the_interactive_docs_load_nothing_from_outside() {
    let world = World::new().await;
    let page = world.raw("GET /docs").send().await.text;
    assert!(page.contains("swagger-ui-bundle.js") && !page.contains("://"), "{page}");
    let setup = world.raw("GET /docs/swagger-initializer.js").send().await.text;
    assert!(setup.contains(r#""validatorUrl": "none""#) && !setup.contains("://"), "{setup}");
}
