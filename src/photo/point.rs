//! Places and directions in a picture, in pixels.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area of the parallelogram on the two, positive if `other` is clockwise from this.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that is `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A corner of a cell, with the steps from it to the next corners across and down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub fn at(&self, across: f32, down: f32) -> Point {
        self.origin + self.across * across + self.down * down
    }

    /// The side of a square of the cell's area.
    pub fn pitch(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// Whether a square could look like this from a reasonable angle.
    pub fn is_squarish(&self) -> bool {
        let (across, down) = (self.across.length(), self.down.length());
        across.max(down) < 2.0 * across.min(down)
            && self.across.cross(self.down) > 0.75 * across * down
    }
}
