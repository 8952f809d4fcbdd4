//! How the OpenAPI document describes the parameters that many routes share.

use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::{ObjectBuilder, Required, Type};

macro_rules! shared_parameter {
    ($type:ident, $place:ident $name:literal, $schema:expr, $description:literal) => {
        pub struct $type;

        impl IntoParams for $type {
            fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
                vec![optional(ParameterIn::$place, $name, $schema, $description)]
            }
        }
    };
}

shared_parameter!(TextFormat, Query "format", one_of(&["json", "text"]),
    "`text` draws it for a terminal. Errors stay JSON.");

shared_parameter!(TableFormat, Query "format", one_of(&["json", "text", "csv"]),
    "`text` is a table for a terminal. `csv` has every row, whatever `limit` and `cursor` say.");

shared_parameter!(StandingsFormat, Query "format", one_of(&["json", "text", "csv", "elo"]),
    "`text` is a crosstable for a terminal. `csv` and `elo` are whole files. `elo` is for a \
     federation's rating list, and is refused with what it lacks until each entrant has their details.");

shared_parameter!(ExportFormat, Query "format", one_of(&["ndjson", "pgn"]),
    "`ndjson` has a Game on each line. `pgn` leaves out the kinds that it cannot hold.");

shared_parameter!(Keyed, Header "Idempotency-Key", text().min_length(Some(1)).max_length(Some(255)),
    "For 24 hours, a repeat of your request with this key changes nothing, and gets the first \
     status with the game as it now stands.");

shared_parameter!(Resumed, Header "Last-Event-ID", text(),
    "The last `id` that an earlier stream of this route sent.");

fn optional(place: ParameterIn, name: &str, schema: ObjectBuilder, description: &str) -> Parameter {
    let parameter =
        ParameterBuilder::new().name(name).parameter_in(place).required(Required::False);
    parameter.schema(Some(schema)).description(Some(description)).build()
}

fn text() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String)
}

/// The first of `words` is the default.
fn one_of(words: &[&str]) -> ObjectBuilder {
    text().enum_values(Some(words.iter().copied())).default(words.first().map(|&it| it.into()))
}
