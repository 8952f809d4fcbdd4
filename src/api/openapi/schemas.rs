//! Rewrites the schemas that utoipa derives into forms from which client generators make good
//! types. Each rule keeps the values that a schema allows, and `.ci/clients` runs the generators.

use serde_json::{Map, Value, json};

type Schemas = Map<String, Value>;

const PATH: &str = "#/components/schemas/";

/// The fields of responses that are left out, and not null, when they have no value.
const SOMETIMES_LEFT_OUT: [(&str, &str); 6] = [
    ("Options", "seed"),
    ("Problem", "rejected"),
    ("TimeControl", "per_move"),
    ("TimeControl", "initial"),
    ("TimeControl", "increment"),
    ("TokenInfo", "token"),
];

pub fn reference(name: &str) -> Value {
    json!({ "$ref": format!("{PATH}{name}") })
}

/// Any string that `excluded` does not allow.
///
/// A plain string would spoil a TypeScript union: `"active" | string` accepts any misspelling, and
/// `Game | string` has no fields. openapi-typescript makes `never` of a `oneOf` that repeats its
/// list of types, so this form adds nothing to a union. Every other tool sees a string.
pub fn string_except(excluded: Value) -> Value {
    let only_the_first = json!({ "type": ["string"], "oneOf": [{ "type": "string" }, excluded] });
    json!({ "type": "string", "allOf": [only_the_first] })
}

pub fn complete(schemas: &mut Value) {
    let Some(schemas) = schemas.as_object_mut() else { return };
    let derived = schemas.clone();
    for (name, schema) in schemas.iter_mut() {
        refer_to_page_rows(name, schema, &derived);
        require_response_fields(name, schema);
        keep_defaults_optional(schema);
    }
    for name in derived.keys() {
        name_known_words(name, schemas);
        flatten_tagged_union(name, schemas);
    }
    schemas.sort_keys();
}

/// utoipa copies `Game` into `Page_Game`, and a generator would make a second type of the copy.
fn refer_to_page_rows(name: &str, schema: &mut Value, schemas: &Schemas) {
    if let Some(row) = name.strip_prefix("Page_").filter(|&row| schemas.contains_key(row)) {
        schema["properties"]["items"]["items"] = reference(row);
    }
}

/// Marks every field of a response as required. A field with no value is sent as null, but utoipa
/// takes a nullable field to be optional.
fn require_response_fields(name: &str, schema: &mut Value) {
    let is_request = schema.get("additionalProperties") == Some(&Value::Bool(false));
    if is_request {
        return;
    }
    if let Some(fields) = schema.get("properties").and_then(Value::as_object).map(Map::keys) {
        let is_always_sent = |field: &&String| !SOMETIMES_LEFT_OUT.contains(&(name, field));
        schema["required"] = fields.filter(is_always_sent).cloned().collect();
    }
    let require = |nested| require_response_fields(name, nested);
    match schema {
        Value::Object(members) => members.values_mut().for_each(require),
        Value::Array(parts) => parts.iter_mut().for_each(require),
        _ => {}
    }
}

/// Moves each field's `default` into an `allOf`. openapi-typescript makes a field required if it
/// has a default at its top.
fn keep_defaults_optional(schema: &mut Value) {
    let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for field in fields.filter_map(|(_, field)| field.as_object_mut()) {
        if let Some(default) = field.shift_remove("default") {
            field.insert("allOf".to_owned(), json!([{ "default": default }]));
        }
    }
}

/// Splits an open set such as `Kind` into the enum `KnownKind` and every other string.
fn name_known_words(name: &str, schemas: &mut Schemas) {
    let Some([known, other]) = schemas[name]["anyOf"].as_array().map(Vec::as_slice) else { return };
    if !known["enum"].is_array() || *other != json!({ "type": "string" }) {
        return;
    }
    let (known_name, mut known) = (format!("Known{name}"), known.clone());
    known["description"] = format!("The words of `{name}` that this server has.").into();
    schemas[name]["anyOf"] = json!([reference(&known_name), string_except(reference(&known_name))]);
    schemas.insert(known_name, known);
}

/// Turns a union such as `State` into plain references, and gives each variant its own tag field.
///
/// What the variants share, the tag, becomes `AnyState`. openapi-python-client falls back on that
/// for a variant that it does not know, if it stands in a `oneOf`, which it tries after `anyOf`.
fn flatten_tagged_union(name: &str, schemas: &mut Schemas) {
    let variants = schemas[name]["oneOf"].as_array().into_iter().flatten().map(Variant::of);
    let Some(variants) = variants.collect::<Option<Vec<_>>>() else { return };
    let Some(Variant { tag, .. }) = variants.first() else { return };
    let mut references = Vec::new();
    for group in variants.iter().map(|variant| &variant.schema) {
        if references.contains(&reference(group)) {
            continue;
        }
        references.push(reference(group));
        let words = variants.iter().filter(|it| it.schema == *group).map(|it| &it.word);
        let field = match &Vec::from_iter(words)[..] {
            [word] => json!({ "type": "string", "const": word }),
            words => json!({ "type": "string", "enum": words }),
        };
        let schema = &mut schemas[group];
        schema["properties"][tag] = field;
        if let Some(required) = schema["required"].as_array_mut() {
            required.push(json!(tag));
        }
    }
    let any = format!("Any{name}");
    schemas[name]["anyOf"] = references.into();
    schemas[name]["oneOf"] = json!([reference(&any)]);
    let shared = json!({
        "type": "object",
        "description": format!("What every `{name}` has, also one that a later release adds."),
        "required": [tag],
        "properties": { tag: { "type": "string" } },
    });
    schemas.insert(any, shared);
}

/// A variant of an internally tagged enum: the fields of `schema`, and `tag` set to `word`.
struct Variant {
    schema: String,
    tag: String,
    word: Value,
}

impl Variant {
    fn of(derived: &Value) -> Option<Variant> {
        let [fields, tagged] = derived["allOf"].as_array()?.as_slice() else { return None };
        let (tag, field) = tagged["properties"].as_object()?.iter().next()?;
        Some(Variant {
            schema: fields["$ref"].as_str()?.strip_prefix(PATH)?.to_owned(),
            tag: tag.clone(),
            word: field["enum"].get(0)?.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_that_share_a_state_share_its_schema() {
        let variant = |schema, word| {
            let tag = json!({ "properties": { "kind": { "enum": [word] } } });
            json!({ "allOf": [reference(schema), tag] })
        };
        let variants = [variant("Grid", "a"), variant("Cards", "b"), variant("Grid", "c")];
        let mut schemas = json!({
            "Grid": { "properties": { "rows": {} } },
            "Cards": { "properties": { "hand": {} } },
            "State": { "oneOf": variants },
        });
        complete(&mut schemas);
        assert_eq!(schemas["State"]["anyOf"], json!([reference("Grid"), reference("Cards")]));
        assert_eq!(schemas["Grid"]["properties"]["kind"]["enum"], json!(["a", "c"]));
        assert_eq!(schemas["Grid"]["required"], json!(["rows", "kind"]));
        assert_eq!(schemas["Cards"]["properties"]["kind"]["const"], "b");
    }
}
