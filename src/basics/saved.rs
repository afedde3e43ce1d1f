//! How records turn into JSON and back. Single values go through serde. Structs are walked by one loop over a table
//! of their fields, because serde's derives for the whole model would be a sixth of the download.

use litemap::LiteMap;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Decimal, Int, RecordId, Refusal};

pub trait Saved {
    fn to_json(&self) -> Value;
    /// Into a blank value: a field that the JSON leaves out stays blank.
    fn fill(&mut self, json: &Value) -> Result<(), Fault>;
}

/// Why some JSON does not fit, and in which field.
pub struct Fault(Box<(String, String)>);

impl Fault {
    #[inline(never)]
    pub fn new(cause: &str) -> Self {
        Self(Box::new((String::new(), cause.chars().take(200).collect())))
    }

    #[inline(never)]
    fn within(mut self, field: &str) -> Self {
        self.0.0 = format!(".{}{}", field.chars().take(60).collect::<String>(), self.0.0);
        self
    }
}

pub fn from_json<T: Saved + Default>(json: &Value) -> Result<T, Refusal> {
    let mut value = T::default();
    value.fill(json)?;
    Ok(value)
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self(format!("{}: {}.", fault.0.0.trim_start_matches('.'), fault.0.1))
    }
}

/// Marks what serde reads and writes by itself.
pub trait Single: Serialize + DeserializeOwned {}

impl Single for bool {}
impl Single for i32 {}
impl Single for i64 {}
impl Single for u32 {}
impl Single for String {}
impl Single for Decimal {}
impl Single for RecordId {}
impl<const MIN: i32, const MAX: i32> Single for Int<MIN, MAX> {}

impl<T: Single> Saved for T {
    fn to_json(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    fn fill(&mut self, json: &Value) -> Result<(), Fault> {
        #[inline(never)]
        fn fault(error: serde_json::Error) -> Fault {
            Fault::new(&error.to_string())
        }
        T::deserialize(json).map(|value| *self = value).map_err(fault)
    }
}

impl<T: Saved + Default> Saved for Option<T> {
    fn to_json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_json)
    }

    fn fill(&mut self, json: &Value) -> Result<(), Fault> {
        if json.is_null() { Ok(()) } else { self.get_or_insert_default().fill(json) }
    }
}

/// A list or a map, whatever it holds, so that the loops over them are compiled once.
trait Collection {
    fn entry(&self, index: usize) -> Option<(Value, &dyn Saved)>;
    fn add(&mut self, key: &Value) -> Result<&mut dyn Saved, Fault>;
}

impl<T: Saved + Default> Collection for Vec<T> {
    fn entry(&self, index: usize) -> Option<(Value, &dyn Saved)> {
        Some((Value::Null, self.get(index)?))
    }

    fn add(&mut self, _: &Value) -> Result<&mut dyn Saved, Fault> {
        let index = self.len();
        self.push(T::default());
        Ok(&mut self[index])
    }
}

impl<K: Saved + Default + Ord, V: Saved + Default> Collection for LiteMap<K, V> {
    fn entry(&self, index: usize) -> Option<(Value, &dyn Saved)> {
        self.get_indexed(index).map(|(key, value)| (key.to_json(), value as &dyn Saved))
    }

    fn add(&mut self, json: &Value) -> Result<&mut dyn Saved, Fault> {
        let mut key = K::default();
        key.fill(json)?;
        Ok(LiteMap::entry(self, key).or_default())
    }
}

impl<T: Saved + Default> Saved for Vec<T> {
    fn to_json(&self) -> Value {
        #[inline(never)]
        fn write(list: &dyn Collection) -> Value {
            (0..).map_while(|index| list.entry(index)).map(|(_, row)| row.to_json()).collect()
        }
        write(self)
    }

    fn fill(&mut self, json: &Value) -> Result<(), Fault> {
        #[inline(never)]
        fn read(list: &mut dyn Collection, json: &Value) -> Result<(), Fault> {
            for (row, number) in json.as_array().ok_or_else(|| Fault::new("expected a list"))?.iter().zip(1..) {
                list.add(row)?.fill(row).map_err(|fault| fault.within(&i32::to_string(&number)))?;
            }
            Ok(())
        }
        read(self, json)
    }
}

impl<K: Saved + Default + Ord, V: Saved + Default> Saved for LiteMap<K, V> {
    fn to_json(&self) -> Value {
        #[inline(never)]
        fn write(map: &dyn Collection) -> Value {
            let mut fields = Map::new();
            for (key, value) in (0..).map_while(|index| map.entry(index)) {
                fields.insert(key.as_str().unwrap_or_default().into(), value.to_json());
            }
            fields.into()
        }
        write(self)
    }

    fn fill(&mut self, json: &Value) -> Result<(), Fault> {
        #[inline(never)]
        fn read(map: &mut dyn Collection, json: &Value) -> Result<(), Fault> {
            each_field(json, &mut |name, value| map.add(&name.into())?.fill(value))
        }
        read(self, json)
    }
}

fn each_field(json: &Value, read: &mut dyn FnMut(&str, &Value) -> Result<(), Fault>) -> Result<(), Fault> {
    let fields = json.as_object().ok_or_else(|| Fault::new("expected an object"))?;
    fields.iter().try_for_each(|(name, value)| read(name, value).map_err(|fault| fault.within(name)))
}

#[inline(never)]
pub fn write_fields(names: &[&str], fields: &[&dyn Saved]) -> Value {
    let mut json = Map::new();
    for (&name, field) in names.iter().zip(fields) {
        json.insert(name.into(), field.to_json());
    }
    json.into()
}

/// An unknown field is a fault, because the next save would drop it.
#[inline(never)]
pub fn read_fields(names: &[&str], fields: &mut [&mut dyn Saved], json: &Value) -> Result<(), Fault> {
    each_field(json, &mut |name, value| {
        let index = names.iter().position(|known| *known == name);
        fields[index.ok_or_else(|| Fault::new("there is no such field"))?].fill(value)
    })
}

/// Makes a struct [`Saved`], with its fields' names as the keys: `#[derive(Saved!)]`.
macro_rules! saved_struct {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)+ }) => {
        impl $name {
            const FIELDS: &[&str] = &[$(stringify!($field)),+];
        }

        impl $crate::basics::Saved for $name {
            fn to_json(&self) -> serde_json::Value {
                $crate::basics::write_fields(Self::FIELDS, &[$(&self.$field),+])
            }

            fn fill(&mut self, json: &serde_json::Value) -> Result<(), $crate::basics::Fault> {
                $crate::basics::read_fields(Self::FIELDS, &mut [$(&mut self.$field),+], json)
            }
        }
    };
}
pub(crate) use saved_struct as Saved;
