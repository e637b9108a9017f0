//! What becomes of each scalar and each bracket that closes.

use super::Literal;
use super::frame::Frame;
use super::list::{self, Value};
use super::object::Object;
use super::tokens::Scalar;
use crate::formats::error::Fault;
use crate::formats::{Column, Found, ReadError, line, relation};

impl Literal {
    pub(super) fn take_scalar(&mut self) {
        let Some(Scalar { text, is_quoted, is_cut }) = self.scalar.take() else { return };
        let Some(frame) = self.frames.last() else { return };
        let is_member = frame.object.as_ref().is_some_and(|object| object.key.is_some());
        let is_among_puzzles = frame.holds_records && frame.is_collection();
        // A row of a 16x16 grid can look like a 4x4 puzzle.
        let is_among_rows = !is_member && text.len() < 40 && frame.list.has_rows();
        let value = match line::field(&text, &self.options).filter(|_| !is_among_rows) {
            Some(puzzle) => Value::Puzzle(puzzle.map_err(|it| it.on(self.line, &text)).into()),
            None if is_member => Value::Nothing,
            None if is_among_puzzles && (is_quoted || text == "null") => {
                Value::Puzzle(Err(stray(self.line)).into())
            }
            None => list::element(&text, self.line, is_quoted),
        };
        self.give(value, Some(text).filter(|_| !is_cut), !is_quoted);
    }

    pub(super) fn close(&mut self, closer: char) {
        self.take_planes();
        let Some(frame) = self.frames.pop() else { return };
        let is_balanced = matches!((frame.opener, closer), ('[', ']') | ('{', '}') | ('(', ')'));
        let is_kept = self.options.keep_columns && self.member().is_some();
        let text = if is_kept { self.transcript.since(frame.start) } else { Some("") };
        let text = text.map(str::to_owned);
        let Some(object) = frame.object else {
            let is_round = frame.opener == '(' && is_balanced;
            let value = frame.list.close(frame.line, is_round, &self.options);
            let is_line = self.is_json_lines && frame.opener == '{' && !self.is_open();
            if is_line && matches!(value, Value::Nothing) && !frame.holds_records {
                self.found.push(Err(ReadError::new(frame.line, "this object holds no puzzle")));
            }
            return self.give(value, text, true);
        };
        let is_among_records = self.frames.last().is_none_or(|outer| {
            outer.object.is_none() && (outer.holds_records || self.frames.len() == 1)
        });
        let speaker = object.speaker().filter(|_| self.is_open());
        let mut outer_objects = self.frames.iter().filter_map(|outer| outer.object.as_ref());
        let is_speech = speaker.is_some() || outer_objects.any(|outer| outer.speaker().is_some());
        let must_hold = frame.is_json && is_among_records && !frame.holds_records && !is_speech;
        let is_answer = matches!(speaker, Some("assistant" | "gpt" | "model" | "tool"))
            && self.frames.last().is_some_and(|outer| outer.holds_records);
        if !self.is_open() {
            self.is_json_lines = frame.is_json && frame.line == self.line;
        }
        let source = self.transcript.since(frame.start).filter(|_| object.may_be_variant());
        let damaged = || {
            let error = serde_json::from_str::<serde::de::IgnoredAny>(source?).err()?;
            let fault = Fault::new(format_args!("this puzzle is not valid JSON ({error})"));
            (must_hold && !object.is_row()).then_some(Err(fault))
        };
        if let Some(puzzle) = source.and_then(line::notation::whole).or_else(damaged) {
            let found = puzzle.map_err(|fault| fault.on(frame.line, ""));
            return self.give(Value::Puzzle(found.into()), text, true);
        } else if !is_answer {
            let records = object.close(frame.line, must_hold, &self.options);
            self.emit(records);
        }
        self.give(Value::Nothing, text, true);
    }

    /// The innermost bracket, if it is an object that awaits a value.
    fn member(&mut self) -> Option<&mut Object> {
        self.frames.last_mut()?.object.as_mut().filter(|object| object.key.is_some())
    }

    /// Hands a value to the bracket around it. `text` is the value as it was written, if it is whole.
    fn give(&mut self, value: Value, text: Option<String>, is_bare: bool) {
        let is_alone = !self.is_open() || self.member().is_some();
        let value = match value {
            Value::Row(row) if is_alone => list::small_puzzle(&row, &self.options)
                .map_or(Value::Row(row), |it| Value::Puzzle(it.into())),
            Value::Plane(plane) if is_alone => Value::Puzzle(plane),
            value => value,
        };
        if let Some(Frame { object: Some(object), .. }) = self.frames.last_mut()
            && let Some(name) = object.key.take()
        {
            object.is_overlong |= text.is_none() && self.options.keep_columns;
            let value_text = text.unwrap_or_default();
            let is_json =
                is_bare && serde_json::from_str::<serde::de::IgnoredAny>(&value_text).is_ok();
            let puzzle = if let Value::Puzzle(puzzle) = value { Some(*puzzle) } else { None };
            object.push(Column { name, value: value_text, is_json }, puzzle, &self.options);
            if object.is_crowded() {
                self.spill();
            }
            return;
        }
        match (value, self.frames.last_mut()) {
            (Value::Plane(plane), Some(frame)) => {
                frame.list.planes.push(*plane);
                if frame.list.planes.len() > 10 {
                    self.take_planes();
                }
            }
            (Value::Puzzle(puzzle), _) => {
                self.take_planes();
                self.element(*puzzle);
            }
            (value, Some(frame)) => frame.list.push(value),
            (Value::Row(row), None) => self.rows.push(row),
            _ => {}
        }
    }

    fn take_planes(&mut self) {
        let planes = self.frames.last_mut().map(|frame| frame.list.take_planes(frame.line));
        planes.into_iter().flatten().for_each(|plane| self.element(plane));
    }

    /// Takes a puzzle that is an element of a list, or stands alone.
    fn element(&mut self, puzzle: Found) {
        let is_full = puzzle.as_ref().is_ok_and(relation::is_full);
        let mut records = Vec::new();
        if let Some(frame) = self.frames.last_mut() {
            // In a pair, the full grid is the solution.
            if frame.is_tuple && frame.holds_puzzle && is_full {
                return;
            }
            let earlier = if frame.is_collection() { frame.list.take_words() } else { 0 };
            records.resize_with(earlier, || Err(stray(frame.line)));
            frame.holds_puzzle |= puzzle.is_ok() && !is_full;
        }
        records.push(puzzle);
        self.emit(records);
    }

    /// Hands records to the innermost object, or gives them out if there is none.
    fn emit(&mut self, mut records: Vec<Found>) {
        let mut objects = self.frames.iter().filter_map(|frame| frame.object.as_ref());
        if records.is_empty()
            || !objects.clone().all(|object| object.may_hold_records(&self.options))
        {
            return;
        }
        if self.name.is_none() && self.frames.iter().any(|frame| !frame.holds_records) {
            self.name = objects.find_map(Object::title);
        }
        self.frames.iter_mut().for_each(|frame| frame.holds_records = true);
        let Some(object) = self.frames.iter_mut().rev().find_map(|frame| frame.object.as_mut())
        else {
            return self.found.append(&mut records);
        };
        object.hold(records);
        if object.is_crowded() {
            self.spill();
        }
    }

    /// Gives out what every open object holds, in order.
    pub(super) fn spill(&mut self) {
        let (mut is_wanted, count) = (true, self.found.len());
        for object in self.frames.iter_mut().filter_map(|frame| frame.object.as_mut()) {
            if object.is_row() {
                is_wanted = false;
            } else {
                let records = object.spill(&self.options);
                self.found.extend(records.into_iter().filter(|_| is_wanted));
                is_wanted &= object.may_hold_records(&self.options);
            }
        }
        let has_given = self.found.len() > count;
        self.frames.iter_mut().for_each(|frame| frame.holds_records |= has_given);
    }
}

fn stray(line: u64) -> ReadError {
    ReadError::new(line, "an element of this list is not a puzzle")
}
