//! A YAML file of settings, whose errors name the file and the key.

use std::path::Path;

use mazejudge_base::language::quote;
use mazejudge_runner::io::text::decode;
use mazejudge_runner::{Failure, Result, failure};
use yaml_rust2::yaml::Hash;
use yaml_rust2::{Yaml, YamlLoader};

use crate::files::root::Root;
use crate::files::text;

/// Settings take a few lines. Aliases in a larger file could fill the memory.
const LARGEST_FILE: usize = 64 << 10;
const MAX_ALIASES: usize = 16;

#[derive(Clone, Default)]
pub struct Settings {
    file: String,
    map: Hash,
}

impl Settings {
    /// A file that is not there sets nothing.
    pub fn read(root: &Root, path: &Path) -> Result<Self> {
        let file = root.name_of(path);
        if path.symlink_metadata().is_err() {
            return Ok(Self { file, map: Hash::new() });
        }
        let text = decode(&text::read(&root.resolve(path)?)?);
        let aliases = text
            .split([' ', '[', ','])
            .filter(|word| word.len() > 1 && word.starts_with('*'))
            .count();
        if text.len() > LARGEST_FILE || aliases > MAX_ALIASES {
            return Err(failure!(
                "{file} is over the limit of {} KiB or {MAX_ALIASES} aliases",
                LARGEST_FILE >> 10
            ));
        }
        let documents = YamlLoader::load_from_str(&text).map_err(|error| {
            let place = error.marker();
            Failure::Placed(format!(
                "{file}:{}:{}: this is not YAML: {}",
                place.line(),
                place.col() + 1,
                error.info()
            ))
        })?;
        match &documents[..] {
            [] | [Yaml::Null] => Ok(Self { file, map: Hash::new() }),
            [Yaml::Hash(map)] => Ok(Self { file, map: map.clone() }),
            _ => Err(failure!("{file} must have one list of settings, each as `key: value`")),
        }
    }

    /// These settings, with a parent's for each key that they lack.
    pub fn inheriting(mut self, parent: &Self) -> Self {
        for (key, value) in &parent.map {
            self.map.entry(key.clone()).or_insert_with(|| value.clone());
        }
        self
    }

    /// A key that is mistyped would be ignored, and change the marks.
    pub fn only(self, known: &str) -> Result<Self> {
        let mut keys = self.map.keys().map(|key| scalar(key).unwrap_or_default());
        match keys.find(|key| !known.split_whitespace().any(|name| name == key)) {
            Some(key) => Err(failure!(
                "{} has the key {}, which is unknown or not supported",
                self.file,
                quote(&key)
            )),
            None => Ok(self),
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn section(&self, key: &str) -> Result<Self> {
        let map = match self.get(key) {
            None => Hash::new(),
            Some(Yaml::Hash(map)) => map.clone(),
            Some(_) => return Err(self.fault(key, "settings of its own, each on an indented line")),
        };
        Ok(Self { file: self.file.clone(), map })
    }

    /// A text's words, or a list's items.
    pub fn words(&self, key: &str) -> Result<Vec<String>> {
        let words = match self.get(key) {
            None => Some(Vec::new()),
            Some(Yaml::Array(items)) => items.iter().map(scalar).collect(),
            Some(value) => {
                scalar(value).map(|text| text.split_whitespace().map(String::from).collect())
            }
        };
        words.ok_or_else(|| self.fault(key, "a text, or a list of texts"))
    }

    /// One of these words. The first is the default.
    pub fn choice<'a>(&self, key: &str, choices: &[&'a str]) -> Result<&'a str> {
        let given = self.words(key)?.join(" ");
        let chosen = choices.iter().find(|&&choice| given.is_empty() || choice == given);
        chosen.copied().ok_or_else(|| self.fault(key, &format!("one of {}", choices.join(", "))))
    }

    pub fn number(&self, key: &str) -> Result<Option<f64>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let number = scalar(value)
            .and_then(|text| text.parse().ok())
            .filter(|number: &f64| number.is_finite());
        number.map(Some).ok_or_else(|| self.fault(key, "a number"))
    }

    /// A limit, or a factor for one.
    pub fn amount(&self, key: &str) -> Result<Option<f64>> {
        match self.number(key)? {
            Some(amount) if amount <= 0.0 || amount > 1e6 => {
                Err(self.fault(key, "over 0, and at most 1000000"))
            }
            amount => Ok(amount),
        }
    }

    pub fn fault(&self, key: &str, wanted: &str) -> Failure {
        failure!("{}: `{key}` must be {wanted}", self.file)
    }

    fn get(&self, key: &str) -> Option<&Yaml> {
        self.map.get(&Yaml::String(key.into())).filter(|value| !value.is_null())
    }
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}
