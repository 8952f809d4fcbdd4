use std::time::Duration;

use banmen::client::{Client, Error, Events};
use banmen::server::Server;
use banmen::wire::*;

use super::Plain;

implements!(Client: Plain + Clone);
implements!(Events: Plain);
implements!(Error: Plain + std::error::Error + From<serde_json::Error>);

type Cause = Box<dyn std::error::Error + Send + Sync>;

const _: [fn(Cause) -> Error; 2] = [Error::Transport, Error::Unsendable];
const _: fn(serde_json::Error) -> Error = Error::Unreadable;
const _: fn(Error) -> Option<u16> = |error| match error {
    Error::Status { status, .. } => Some(status),
    _ => None,
};

async fn players(anyone: &Client) -> Result<[Client; 2], Error> {
    let first: Credentials = anyone.sign_up(&SignUp::default().name("ann")).await?;
    let guest = anyone.with_token(&anyone.sign_up(&SignUp::default()).await?.token);
    let renamed: Profile = guest.rename("bo").await?;
    let second: Credentials = guest.replace_token().await?;
    let bo: Client = anyone.with_token(&second.token);
    assert_eq!([bo.me().await?, anyone.player("bo").await?], [renamed.clone(), renamed]);
    Ok([anyone.with_token(&first.token), bo])
}

async fn between_people([ann, bo]: &[Client; 2]) -> Result<(), Error> {
    let mut mine: Events = ann.my_events(None::<&str>).await?;
    let keyed: Client = ann.with_idempotency_key("once");
    let game: Game = keyed.create_game(&NewGame::new(Kind::TicTacToe).opponent("bo")).await?;
    let (id, version) = (game.id.as_str(), game.version);
    assert_eq!(mine.next().await?.as_ref(), Some(&game));
    let joined: Game = bo.join(id).await?;
    assert_eq!(bo.game_after(id, version, Duration::from_secs(1)).await?, joined);
    let played: Game = ann.play(id, "b2", Some(0_u32)).await?;
    assert_eq!(ann.game(id).await?, played);
    assert_eq!(bo.draw(id, true, Some(1_u32)).await?.draw_offer, Some(Seat::Second));
    let ended: Game = bo.resign(id).await?;
    assert_eq!(Some(ann.result(id).await?), ended.result);
    let mut events: Events = bo.game_events(id, Some("1")).await?;
    assert_eq!(events.next().await?.as_ref(), Some(&ended));
    assert_eq!(events.last_id(), Some(ended.version.to_string().as_str()));
    assert_eq!(bo.abort(&ann.rematch(id).await?.id).await?.status, Status::Aborted);

    let review: Review = ann.review(id).await?;
    let states: Vec<State> = ann.states(id).await?;
    let picture: String = ann.picture(id, Some(0_u32)).await?;
    assert!(review.moves.len() == 1 && states.len() == 2 && picture.starts_with("<svg"));
    Ok(())
}

async fn records(ann: &Client) -> Result<(), Error> {
    let versus: Versus = ann.versus("ann", "bo").await?;
    let ratings: Page<RatingPoint> = ann.ratings("ann", &RatingsQuery::default()).await?;
    let board: Page<Standing> = ann.scoreboard(&ScoreboardQuery::default()).await?;
    let games: Page<Game> = ann.games(&GamesQuery::default().status(Status::Finished)).await?;
    assert_eq!((versus.total.wins, ratings.items.len(), &*board.items[0].name), (1, 1, "ann"));
    let mut exported: Vec<Game> = Vec::new();
    let () = ann.export("ann", &ExportQuery::default(), |game| exported.push(game)).await?;
    assert_eq!(exported, games.items);

    let imports: Imports = ann.import(b"F5 D6".to_vec()).await?;
    let text: String = ann.record(&imports.imported[0], RecordFormat::Transcript).await?;
    assert_eq!(text, "f5d6\n");
    Ok(())
}

async fn against_the_cpu(ann: &Client) -> Result<(), Error> {
    let kinds: Vec<KindInfo> = ann.kinds().await?;
    assert_eq!(kinds[0].kind, Kind::Othello);
    let id = ann.create_game(&NewGame::new(Kind::Othello).free_pass(true)).await?.id;
    assert_eq!(ann.pass(&id, Some(0_u32)).await?.ply, 1);
    assert_eq!(ann.cpu_move(&id, Some(1_u32)).await?.ply, 2);
    assert_eq!(ann.undo(&id).await?.ply, 0);
    let analysis: Analysis =
        ann.analyse(&AnalysisRequest::new(Kind::TicTacToe).moves("a1")).await?;
    assert_eq!(analysis.best, "b2");
    assert_eq!(ann.matchmake(&MatchRequest::new(Kind::Bingo)).await?.status, Status::Waiting);
    Ok(())
}

async fn errors(anyone: &Client) {
    let error: Error = anyone.me().await.unwrap_err();
    assert_eq!((error.code(), error.is_transient()), (Some(&Code::Unauthorized), false));
    let Error::Refused { problem, retry_after, .. } = error else { panic!() };
    let (problem, retry_after): (Box<Problem>, Option<Duration>) = (problem, retry_after);
    assert_eq!((problem.status, retry_after), (401, None));
    let Err(Error::InvalidUrl(url)) = Client::new("ftp://localhost") else { panic!() };
    assert_eq!(url, String::from("ftp://localhost"));
}

#[tokio::test]
async fn every_method_of_the_client() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(super::server::config(folder.path())).await.unwrap();
    let anyone = Client::new(&server.url()).unwrap();
    // Spawning it shows that every call can be sent to another thread.
    let calls = tokio::spawn(async move {
        let players = players(&anyone).await?;
        between_people(&players).await?;
        records(&players[0]).await?;
        against_the_cpu(&players[0]).await?;
        errors(&anyone).await;
        Ok::<(), Error>(())
    });
    calls.await.unwrap().unwrap();
    server.stop().await;
}
