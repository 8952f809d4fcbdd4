//! Compares two JSON schemas by the values that they describe, however they are written.

use serde_json::{Map, Value, json};

/// Who writes the value. A request may come to allow more, and a response to promise more.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Request,
    Response,
}

/// A schema with one `type`, and without `$ref`, `allOf`, `oneOf` or `anyOf` at its top.
type Shape = Map<String, Value>;

/// Two OpenAPI documents, in which the schemas' references are looked up.
#[derive(Clone, Copy)]
pub struct Documents<'a> {
    pub released: &'a Value,
    pub today: &'a Value,
}

/// Follows `$ref` until it reaches the thing itself.
pub fn resolve<'a>(document: &'a Value, node: &'a Value) -> &'a Value {
    match node["$ref"].as_str() {
        Some(target) => resolve(document, document.pointer(&target[1..]).expect(target)),
        None => node,
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

pub fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// The alternatives that `schema` allows. Each word of an `enum` is one, with a `const`.
fn shapes(document: &Value, schema: &Value) -> Vec<Shape> {
    let mut own = schema.as_object().cloned().unwrap_or_default();
    let mut take = |key| own.remove(key).unwrap_or_default();
    let all_of = take("allOf");
    let mut factors = Vec::from_iter(items(&all_of).map(|part| shapes(document, part)));
    if let Value::String(target) = take("$ref") {
        factors.push(shapes(document, document.pointer(&target[1..]).expect(&target)));
    }
    for choices in [take("oneOf"), take("anyOf")].iter().filter(|it| it.is_array()) {
        factors.push(items(choices).flat_map(|choice| shapes(document, choice)).collect());
    }
    for (list, single) in [("type", "type"), ("enum", "const")] {
        if schema[list].is_array() {
            let shape = |value: &Value| Shape::from_iter([(single.to_owned(), value.clone())]);
            factors.push(items(&take(list)).map(shape).collect());
        }
    }
    factors.iter().fold(vec![own], |shapes, factor| {
        shapes.iter().flat_map(|one| factor.iter().filter_map(|other| both(one, other))).collect()
    })
}

/// The shape of the values that fit both. `None` if there are no such values.
fn both(one: &Shape, other: &Shape) -> Option<Shape> {
    let mut merged = one.clone();
    for (key, value) in other {
        match (key.as_str(), merged.get_mut(key)) {
            ("type" | "const", Some(own)) if own != value => return None,
            ("required", Some(Value::Array(own))) => own.extend(items(value).cloned()),
            ("properties", Some(Value::Object(own))) => {
                for (name, schema) in entries(value) {
                    let parts =
                        Vec::from_iter(own.remove(name).into_iter().chain([schema.clone()]));
                    own.insert(name.clone(), json!({ "allOf": parts }));
                }
            }
            _ => drop(merged.insert(key.clone(), value.clone())),
        }
    }
    Some(merged)
}

impl Documents<'_> {
    /// How the schema `today` breaks a program that was written against `released`.
    pub fn breaks(
        self,
        place: &str,
        direction: Direction,
        released: &Value,
        today: &Value,
    ) -> Vec<String> {
        let as_values = |shapes: Vec<Shape>| Vec::from_iter(shapes.into_iter().map(Value::Object));
        let released = as_values(shapes(self.released, released));
        let today = as_values(shapes(self.today, today));
        let mut breaks = Vec::new();
        for was in &released {
            // Of several alternatives of one type, the closest is taken for the released one.
            let closest = (today.iter())
                .filter(|is| is["type"] == was["type"] && is["const"] == was["const"])
                .map(|is| self.breaks_in_shape(place, direction, was, is))
                .min_by_key(Vec::len);
            let is_never_null_now = direction == Direction::Response && was["type"] == "null";
            match closest {
                Some(found) => breaks.extend(found),
                None if is_never_null_now => {}
                None => {
                    let what = was.get("const").unwrap_or(&was["type"]);
                    breaks.push(format!("{place} can no longer be {what}"));
                }
            }
        }
        if direction == Direction::Response {
            for is in today.iter().filter(|is| released.iter().all(|was| was["type"] != is["type"]))
            {
                breaks.push(format!("{place} can now be {}", is["type"]));
            }
        }
        breaks
    }

    fn breaks_in_shape(
        self,
        place: &str,
        direction: Direction,
        was: &Value,
        is: &Value,
    ) -> Vec<String> {
        let mut breaks = Vec::new();
        for (name, schema) in entries(&was["properties"]) {
            let place = format!("{place}.{name}");
            match is["properties"].get(name) {
                Some(today) => breaks.extend(self.breaks(&place, direction, schema, today)),
                None => breaks.push(format!("{place} is gone")),
            }
        }
        for key in ["items", "additionalProperties"] {
            if was[key].is_object() {
                breaks.extend(self.breaks(&format!("{place}[]"), direction, &was[key], &is[key]));
            }
        }
        let (more, fewer, change) = match direction {
            Direction::Request => (is, was, "is now required"),
            Direction::Response => (was, is, "may now be left out"),
        };
        for name in items(&more["required"]) {
            if !items(&fewer["required"]).any(|other| other == name) {
                breaks.push(format!("{place}.{} {change}", name.as_str().unwrap()));
            }
        }
        if direction == Direction::Request {
            breaks.extend(narrowed(was, is).map(|key| format!("{place} has another {key}")));
        }
        breaks
    }
}

/// The bounds of a request's value that have become tighter, and its default if that has changed.
fn narrowed<'a>(was: &'a Value, is: &'a Value) -> impl Iterator<Item = &'static str> + 'a {
    let is_changed = move |&key: &&str| match (was[key].as_f64(), is[key].as_f64()) {
        _ if key == "default" => !was[key].is_null() && was[key] != is[key],
        (Some(was), Some(is)) if key.starts_with("min") => is > was,
        (Some(was), Some(is)) => is < was,
        (None, is) => is.is_some(),
        (Some(_), None) => false,
    };
    ["minimum", "minLength", "minItems", "maximum", "maxLength", "maxItems", "default"]
        .into_iter()
        .filter(is_changed)
}
