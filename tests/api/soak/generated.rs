//! Generated requests to every route, most of them valid. None may meet a fault of the server.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use banmen::wire::SignUp;
use futures_util::future::join_all;
use serde_json::Value;

use super::known::{Known, Scene};
use super::templates::{About, ODDITIES, TEMPLATES};
use crate::support::*;

const CLIENTS: u64 = 8;
/// One `$word` in so many is an oddity.
const RARITY_OF_ODDITIES: usize = 25;

struct Run {
    url: String,
    http: reqwest::Client,
    known: RefCell<Known>,
    /// How often each route gave each status.
    statuses: RefCell<BTreeMap<String, BTreeMap<u16, usize>>>,
}

/// The method and the path, with `_` for whatever varies.
fn route(template: &str) -> String {
    let mut words = template.split(' ');
    let (method, target) = (words.next().unwrap(), words.next().unwrap().replace("/<", "/$"));
    let segments = target.split(['?', '<']).next().unwrap().split('/');
    let fixed = |it| if str::starts_with(it, ['$', '{', '1']) { "_" } else { it };
    format!("{method} {}", Vec::from_iter(segments.map(fixed)).join("/"))
}

fn choose(template: &str, dice: &mut Dice) -> String {
    let mut pieces = template.split(['<', '>']);
    let mut text = String::new();
    while let Some(fixed) = pieces.next() {
        text += fixed;
        text.extend(pieces.next().map(|it| *dice.pick(&Vec::from_iter(it.split('|')))));
    }
    text
}

impl Run {
    /// Also tells whether it put in an oddity.
    fn fill_in(&self, text: &str, scene: &Scene, dice: &mut Dice) -> Option<(String, bool)> {
        let mut pieces = text.split('$');
        let (mut text, mut is_odd) = (pieces.next()?.to_owned(), false);
        for piece in pieces {
            let end = piece.find(|it: char| !it.is_ascii_lowercase() && it != '_');
            let (word, rest) = piece.split_at(end.unwrap_or(piece.len()));
            if dice.below(RARITY_OF_ODDITIES) == 0 {
                text += dice.pick::<&str>(ODDITIES);
                is_odd = true;
            } else {
                text += &self.known.borrow().value(word, scene, dice)?;
            }
            text += rest;
        }
        Some((text, is_odd))
    }

    /// `None` if the chosen template needs something that is not known.
    async fn try_one(&self, dice: &mut Dice) -> Option<()> {
        let mut lot = dice.below(TEMPLATES.iter().map(|&(weight, ..)| weight).sum());
        let &(_, about, template) = TEMPLATES
            .iter()
            .find(|&&(weight, ..)| lot.checked_sub(weight).map(|rest| lot = rest).is_none())?;
        let (scene, chosen) = (self.known.borrow().scene(about, dice)?, choose(template, dice));
        let mut parts = chosen.splitn(3, ' ');
        let method = parts.next()?;
        let (path, has_odd_path) = self.fill_in(parts.next()?, &scene, dice)?;
        let (body, has_odd_body) = self.fill_in(parts.next().unwrap_or_default(), &scene, dice)?;

        // Mostly the other clients leave a game alone while its move is under way.
        if about == About::Turn && dice.below(4) > 0 {
            self.known.borrow_mut().forget(&scene);
        }
        let mut request = self.http.request(method.parse().unwrap(), format!("{}{path}", self.url));
        if dice.below(5) == 0 {
            request = request.header("idempotency-key", dice.below(1 << 16));
        }
        let request = request.bearer_auth(scene.sender["token"].as_str()?).body(body.clone());
        let response = request.send().await.unwrap();
        let status = response.status().as_u16();
        let is_stream =
            response.headers().get("content-type").is_some_and(|it| it == "text/event-stream");
        let answer = if is_stream { Default::default() } else { response.bytes().await.unwrap() };
        let answer = serde_json::from_slice(&answer).unwrap_or(Value::Null);
        assert!(status < 500 || answer["code"] == "busy", "{method} {path} {body}: {answer}");

        *self
            .statuses
            .borrow_mut()
            .entry(route(template))
            .or_default()
            .entry(status)
            .or_default() += 1;
        let mut known = self.known.borrow_mut();
        match answer["code"].as_str() {
            None => known.learn(&path, &scene, &answer),
            Some(_) if has_odd_path || has_odd_body => known.learn(&path, &scene, &scene.subject),
            Some(
                "unauthorized" | "forbidden" | "not_found" | "game_over" | "game_not_joinable",
            ) => {
                known.forget(&scene);
            }
            Some(_) => {}
        }
        Some(())
    }
}

#[tokio::test]
async fn no_generated_request_meets_a_fault() {
    let requests = super::size("BANMEN_SOAK_REQUESTS", 4000);
    let database = TestDatabase::new().await;
    let flags = ["--no-rate-limit", "--master-millis", "2", "--log-level", "error"];
    let server = Process::serve(&database.url, &flags);
    let sign_up = async |number| Player::sign_up(&server.url, &format!("regular{number}")).await;
    let regulars = join_all((0..12).map(sign_up)).await;
    regulars[0].sign_up(&SignUp::default().name("member").password(PASSWORD)).await.unwrap();
    assert!(run(&["player", "promote", "regular0", "--database", &database.url]).await.0);

    let run = Run {
        url: server.url.clone(),
        http: reqwest::Client::builder().tls_certs_only([]).no_proxy().build().unwrap(),
        known: Known::new(&regulars).into(),
        statuses: RefCell::default(),
    };
    let keep_sending = async |stream| {
        let mut dice = Dice::seeded(18, stream);
        for _ in 0..requests.div_ceil(CLIENTS as usize) {
            while run.try_one(&mut dice).await.is_none() {}
        }
    };
    join_all((0..CLIENTS).map(keep_sending)).await;

    let mut totals = BTreeMap::<u16, usize>::new();
    for (route, statuses) in run.statuses.take() {
        println!("{route} {statuses:?}");
        statuses
            .into_iter()
            .for_each(|(status, count)| *totals.entry(status).or_default() += count);
    }
    println!("in all {totals:?}");
    assert!(totals.range(..300).map(|(_, count)| count).sum::<usize>() > requests / 2);
    assert_eq!(server.log(), "");
    database.assert_sound().await;
}

#[test]
fn every_route_has_a_template() {
    let document: Value =
        serde_json::from_str(include_str!("../../../openapi/openapi.json")).unwrap();
    let documented = document["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        let methods = methods.as_object().unwrap().keys();
        methods.map(move |method| route(&format!("{} {path}", method.to_uppercase())))
    });
    let generated = BTreeSet::from_iter(TEMPLATES.iter().map(|(.., template)| route(template)));
    assert_eq!(generated, documented.collect());
}
