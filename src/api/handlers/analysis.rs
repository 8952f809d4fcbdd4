use actix_web::HttpResponse;

use crate::api::call::{Call, Nothing};
use crate::api::failure::{Failure, Result};
use crate::api::{input, present};
use crate::service::Caller;
use crate::wire::{Analysis, AnalysisRequest};

/// Analyse a position
///
/// Scores every legal move for the side to move. It answers as soon as every score is proved, and
/// otherwise after thinking for `millis`. It stops if you hang up.
#[utoipa::path(post, path = "/v1/analysis", tag = "Analysis", request_body = AnalysisRequest,
    responses((status = 200, description = "The moves, best first", body = Analysis)))]
pub async fn analyse(call: Call<Caller, Nothing, AnalysisRequest>) -> Result<HttpResponse> {
    let analysis = call.service.analyse(&call.who, input::question(&call.body)?).await;
    let analysis = analysis.map_err(|unanswered| {
        let mut failure = Failure::from(unanswered.error);
        if let Some(number) = unanswered.move_number {
            failure.problem.detail.insert_str(0, &format!("move {number}: "));
        }
        failure
    })?;
    Ok(HttpResponse::Ok().json(present::analysis(analysis)))
}
