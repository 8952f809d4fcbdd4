//! How the OpenAPI document describes the parameters that many routes share.

use serde_json::json;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};

macro_rules! shared_parameter {
    ($name:ident, $parameter:tt) => {
        pub struct $name;

        impl IntoParams for $name {
            fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
                vec![serde_json::from_value(json!($parameter)).expect("it is a parameter object")]
            }
        }
    };
}

shared_parameter!(TextFormat, {
    "name": "format", "in": "query", "required": false,
    "description": "`text` draws it for a terminal. Errors stay JSON.",
    "schema": { "type": "string", "enum": ["json", "text"], "default": "json" },
});

shared_parameter!(TableFormat, {
    "name": "format", "in": "query", "required": false,
    "description": "`text` is a table for a terminal. `csv` has every row, whatever `limit` and `cursor` say.",
    "schema": { "type": "string", "enum": ["json", "text", "csv"], "default": "json" },
});

shared_parameter!(ExportFormat, {
    "name": "format", "in": "query", "required": false,
    "description": "`ndjson` has a Game on each line. `pgn` leaves out the kinds that it cannot hold.",
    "schema": { "type": "string", "enum": ["ndjson", "pgn"], "default": "ndjson" },
});

shared_parameter!(Keyed, {
    "name": "Idempotency-Key", "in": "header", "required": false,
    "description": "For 24 hours, a repeat of your request with this key changes nothing, and gets the first status with the game as it now stands.",
    "schema": { "type": "string", "minLength": 1, "maxLength": 255 },
});

shared_parameter!(Resumed, {
    "name": "Last-Event-ID", "in": "header", "required": false,
    "description": "The last `id` that an earlier stream of this route sent.",
    "schema": { "type": "string" },
});
