//! A `Deserializer` that reads a cell as whatever type its field asks for.

use serde::de::value::{Error, SeqDeserializer, StrDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IntoDeserializer, Visitor,
};
use serde::forward_to_deserialize_any;
use serde_json::Value;

use super::number;

/// What statistics programs and people put in a cell that has no value.
const MISSING: [&str; 7] = ["na", "n/a", "#n/a", "nan", "null", "-", "\u{2014}"];

/// Whether two column names differ only in case and separators.
pub(super) fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}

/// A value from a spreadsheet, where all is text, or from JSON.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a>(pub &'a Value);

impl Cell<'_> {
    fn is_blank(self) -> bool {
        let missing = |text: &str| text.is_empty() || MISSING.iter().any(|m| m.eq_ignore_ascii_case(text));
        self.0.is_null() || self.0.as_str().map(str::trim).is_some_and(missing)
    }
}

macro_rules! forward {
    ($target:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Cell<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Array(items) => SeqDeserializer::new(items.iter().map(Cell)).deserialize_any(visitor),
            Value::Object(cells) => {
                let cells = cells.iter().map(|(name, value)| (name.as_str(), Cell(value)));
                visitor.visit_map(Columns { cells, current: None })
            }
            scalar => scalar.deserialize_any(visitor).map_err(Error::custom),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Value::Object(cells) = self.0 else {
            return self.deserialize_any(visitor);
        };
        let cells = cells.iter().filter(|(_, value)| !Cell(value).is_blank()).filter_map(|(name, value)| {
            Some((*fields.iter().find(|field| same_name(name, field))?, Cell(value)))
        });
        visitor.visit_map(Columns { cells, current: None })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.is_blank() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Number(_) | Value::Bool(_) => visitor.visit_string(self.0.to_string()),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let text = self.0.as_str().map_or_else(|| self.0.to_string(), str::to_lowercase);
        match text.trim() {
            "true" | "yes" | "y" | "t" | "1" | "1.0" => visitor.visit_bool(true),
            "false" | "no" | "n" | "f" | "0" | "0.0" => visitor.visit_bool(false),
            _ => Err(Error::custom(format!("{} is neither yes nor no", self.0))),
        }
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match (self.0.as_str(), self.0.as_f64()) {
            (Some(text), _) => visitor.visit_i64(number::count(text).map_err(Error::custom)?),
            (_, Some(value)) if self.0.is_f64() && value.fract() == 0.0 => visitor.visit_i64(value as i64),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0.as_str() {
            Some(text) => visitor.visit_f64(number::decimal(text).map_err(Error::custom)?),
            None => self.deserialize_any(visitor),
        }
    }

    /// In a spreadsheet a list is one cell, its items parted by commas, semicolons or bars.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Some(text) = self.0.as_str() else {
            return self.deserialize_any(visitor);
        };
        let items = text.split([',', ';', '|']).map(str::trim).filter(|item| !item.is_empty());
        SeqDeserializer::new(items).deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Some(text) = self.0.as_str() else {
            return self.deserialize_any(visitor);
        };
        let variant = variants.iter().copied().find(|variant| same_name(text, variant));
        visitor.visit_enum(StrDeserializer::new(variant.unwrap_or(text)))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    forward!(deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32);
    forward!(deserialize_i64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward!(deserialize_f64: deserialize_f32);
    forward!(deserialize_string: deserialize_str);
    forward_to_deserialize_any!(char bytes byte_buf unit unit_struct tuple tuple_struct map identifier ignored_any);
}

impl<'de> IntoDeserializer<'de> for Cell<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Hands over named cells, and puts the column's name on any error.
struct Columns<'de, I> {
    cells: I,
    current: Option<(&'de str, Cell<'de>)>,
}

impl<'de, I: Iterator<Item = (&'de str, Cell<'de>)>> de::MapAccess<'de> for Columns<'de, I> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Error> {
        self.current = self.cells.next();
        self.current.map(|(name, _)| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let (name, cell) = self.current.expect("serde asks for a key before its value");
        seed.deserialize(cell).map_err(|error| Error::custom(format!("`{name}`: {error}")))
    }
}

/// The fields and aliases of a struct, which its derived `Deserialize` announces before it reads.
pub(super) fn field_names<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Probe<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for Probe<'_> {
        type Error = Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
            Err(Error::custom("a probe holds no data"))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &'static str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut fields: &[&str] = &[];
    let _ = T::deserialize(Probe(&mut fields));
    fields
}
