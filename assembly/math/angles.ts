// Angles are degrees, clockwise from the right, as y points down. `Mathf` would compute these in
// f64, which is software on every ESP32.

/** The sine, to within 0.00001. */
export function sin(degrees: f32): f32 {
  let turns = degrees / 360;
  turns -= nearest<f32>(turns);
  if (abs<f32>(turns) > 0.25) turns = copysign<f32>(0.5, turns) - turns;
  const x = turns * 6.2831853;
  const square = x * x;
  return x * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 73.65))));
}

/** The cosine, to within 0.00001. */
export function cos(degrees: f32): f32 {
  return sin(degrees + 90);
}

/** The direction of the vector `x`, `y`, from -180 to 180, to within 0.1 degrees. */
export function angleOf(x: f32, y: f32): f32 {
  const across = abs<f32>(x);
  const down = abs<f32>(y);
  if (across + down == 0) return 0;
  const slope = min<f32>(across, down) / max<f32>(across, down);
  let degrees = slope * (45 + (1 - slope) * (14.02 + slope * 3.8));
  if (down > across) degrees = 90 - degrees;
  if (x < 0) degrees = 180 - degrees;
  return y < 0 ? -degrees : degrees;
}

/** The shortest turn from one angle to another, from -180 to 180. */
export function turnBetween(from: f32, to: f32): f32 {
  const turn = to - from;
  return turn - nearest<f32>(turn / 360) * 360;
}
