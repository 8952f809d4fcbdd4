use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, Arguments, AssertSqlSafe, Encode, Type};

/// The values of a statement whose text is put together at run time.
///
/// Values go in only through [`add`](Binds::add), which hands back their placeholder, so the text
/// holds nothing that a user wrote and no placeholder lacks its value.
#[derive(Default)]
pub struct Binds(AnyArguments);

impl Binds {
    pub fn add<'q>(&mut self, value: impl Encode<'q, Any> + Type<Any>) -> String {
        self.0.add(value).expect("integers, floats and text always encode");
        format!("${}", self.0.len())
    }

    /// Placeholders for `values`, separated by commas.
    pub fn list<'q, T>(&mut self, values: impl IntoIterator<Item = T>) -> String
    where
        T: Encode<'q, Any> + Type<Any>,
    {
        values.into_iter().map(|value| self.add(value)).collect::<Vec<_>>().join(", ")
    }

    /// For `IN`: the list is filled up to a power of two with nulls, so that a connection has few
    /// statements to prepare.
    pub fn padded_list<'q, T>(&mut self, values: impl ExactSizeIterator<Item = T>) -> String
    where
        Option<T>: Encode<'q, Any> + Type<Any>,
    {
        let length = values.len().next_power_of_two();
        self.list(values.map(Some).chain(std::iter::repeat_with(|| None)).take(length))
    }

    pub fn query(self, text: String) -> Query<'static, Any, AnyArguments> {
        sqlx::query_with(AssertSqlSafe(text), self.0)
    }
}
