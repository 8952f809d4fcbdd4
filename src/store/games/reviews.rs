use crate::domain::{GameId, Judgement};
use crate::store::db::Row;
use crate::store::{Result, Store, StoreError, Tx, Write};

impl Store {
    pub async fn review(&self, game: GameId) -> Result<Option<Vec<Judgement>>> {
        let query = sqlx::query("SELECT judgements FROM reviews WHERE game_id = $1");
        let read =
            |row: &Row<'_>| serde_json::from_str(&row.get::<String>("judgements")?).map_err(broken);
        Ok(self.readers.rows(query.bind(game.as_str()), read).await?.pop())
    }

    /// Returns the review that is kept: the first, if two were computed at once. `None` if the game
    /// has been deleted meanwhile.
    pub async fn keep_review(
        &self,
        game: GameId,
        review: &[Judgement],
    ) -> Result<Option<Vec<Judgement>>> {
        let json = serde_json::to_string(review).map_err(broken)?;
        let kept = self.writer.write(Keep { game, json }).await?;
        kept.map(|json| serde_json::from_str(&json).map_err(broken)).transpose()
    }
}

fn broken(error: serde_json::Error) -> StoreError {
    StoreError::Broken(format!("a review cannot be read: {error}"))
}

struct Keep {
    game: GameId,
    json: String,
}

impl Write for Keep {
    type Output = Option<String>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Option<String>> {
        let keep = format!(
            "INSERT INTO reviews (game_id, judgements) SELECT id, $2 FROM games WHERE id = $1 {}
             ON CONFLICT (game_id) DO UPDATE SET judgements = reviews.judgements RETURNING judgements",
            tx.clause_to_lock_games()
        );
        Ok(sqlx::query_scalar(sqlx::AssertSqlSafe(keep))
            .bind(self.game.as_str())
            .bind(&self.json)
            .fetch_optional(tx.connection().await?)
            .await?)
    }
}
