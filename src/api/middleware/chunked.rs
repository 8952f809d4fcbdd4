//! Keeps a refused request from holding its connection open.
//!
//! actix reads a chunked body that was dropped to its end, however long the client takes. If the
//! body is unfinished and still held when the answer has gone out, it closes the connection instead.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use actix_web::HttpMessage;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::header::TRANSFER_ENCODING;
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};

pub struct ChunkedBody(Rc<RefCell<Payload>>);

impl ChunkedBody {
    /// Takes a hold on the body, which the handler can still read. `None` if the request has no such body.
    pub fn hold(request: &mut ServiceRequest) -> Option<ChunkedBody> {
        request.headers().get(TRANSFER_ENCODING)?;
        let held = ChunkedBody(Rc::new(RefCell::new(request.take_payload())));
        let lent = Rc::clone(&held.0);
        let chunks = stream::poll_fn(move |context| lent.borrow_mut().poll_next_unpin(context));
        request.set_payload(Payload::from(chunks.boxed_local()));
        Some(held)
    }

    pub fn until_sent(self, answer: BoxBody) -> BoxBody {
        BoxBody::new(Holding { answer, _request: self })
    }
}

struct Holding {
    answer: BoxBody,
    _request: ChunkedBody,
}

impl MessageBody for Holding {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.answer.size()
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.answer).poll_next(context)
    }
}
