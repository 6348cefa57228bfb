//! Runs the programs in `peers/`. Each takes a JSON object as its argument, and prints JSON.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub struct Peers {
    pub python: Option<PathBuf>,
    pub gguf: Option<PathBuf>,
}

impl Peers {
    /// `None` without a Python.
    pub fn run<T: DeserializeOwned>(&self, program: &str, mut task: Value) -> Result<Option<T>> {
        let Some(python) = &self.python else { return Ok(None) };
        task["threads"] = std::thread::available_parallelism()?.get().into();
        let mut command = Command::new(python);
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(program)).arg(task.to_string());
        let output = command.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("could not start {}", python.display()))?;
        ensure!(output.status.success(), "{program} failed; docs/performance.md lists the packages that it needs");
        Ok(Some(serde_json::from_slice(&output.stdout)?))
    }

    /// `None` without a GGUF file.
    pub fn llama_cpp<T: DeserializeOwned>(&self, mut task: Value) -> Result<Option<T>> {
        let Some(gguf) = &self.gguf else { return Ok(None) };
        task["gguf"] = serde_json::to_value(gguf)?;
        self.run("chat.py", task)
    }
}
