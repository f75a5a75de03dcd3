/** Up to `line`, a sprite is a streak from its head to its tail. The rest are round, and `tail` holds their details. */
export const Style = { glow: 0, beam: 1, line: 2, glyph: 3, ring: 4, flare: 5, fire: 6, smoke: 7, shield: 8 } as const;

/** The quad of one sprite: X picks the head (0) or the tail (1), and Y the side. */
export const SPRITE_QUAD = { positions: [0, -1, 0, 1, -1, 0, 1, 1, 0, 0, 1, 0], indices: [0, 1, 2, 0, 2, 3] };

// Babylon.js breaks a shader's lines at each semicolon, so its comments may have none.
const SHARED = /* glsl */ `
${Object.entries(Style)
  .map(([name, value]) => `#define ${name.toUpperCase()} ${value}`)
  .join("\n")}
varying vec3 vPixel; // from the head, along the sprite and across it, and 1: each times w, to undo perspective
flat varying vec4 vShape; // in pixels its length and its radius at each end, then its style
flat varying vec4 vColor;
flat varying vec3 vDetail;
`;

/**
 * Gives a vertex shader `placeSprite`, which takes x, y, z and radius; the way to the tail; and 0xRRGGBB, opacity and
 * style. The host declares `position`, and defines MODEL_VIEW, PROJECTION and NEAR_DEPTH, the depth of
 * the near plane. `gl_Position.w` is the true distance, from which a host works out a logarithmic depth.
 */
export const PLACE_SPRITE = /* glsl */ `${SHARED}
uniform vec2 viewport;

// A sprite has the depth of its near side, so that a flash is not cut in half by the hull that it lies on.
vec4 nearSideOf(vec4 eye, float radius) {
  return PROJECTION * vec4(eye.xy, eye.z - sign(eye.z) * min(radius, 0.5 * abs(eye.z)), 1.0);
}

// How far past the near plane a point lies, whichever way the depth buffer runs.
float ahead(vec4 clip) {
  return clip.w - NEAR_DEPTH * clip.z;
}

void placeSprite(vec4 head, vec3 tail, vec3 paint) {
  int style = int(paint.z);
  bool isStreak = style <= LINE;
  vec4 eyeHead = MODEL_VIEW * vec4(head.xyz, 1.0);
  vec4 eyeTail = isStreak ? eyeHead + MODEL_VIEW * vec4(tail, 0.0) : eyeHead;

  // Cut off what lies behind the near plane.
  vec4 a = PROJECTION * eyeHead, b = PROJECTION * eyeTail;
  float aheadA = ahead(a), aheadB = ahead(b);
  if (max(aheadA, aheadB) <= 0.0) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
  if (aheadA < 0.0) eyeHead = mix(eyeHead, eyeTail, aheadA / (aheadA - aheadB));
  if (aheadB < 0.0) eyeTail = mix(eyeHead, eyeTail, aheadA / (aheadA - aheadB));
  a = PROJECTION * eyeHead;
  b = PROJECTION * eyeTail;

  vec2 halfView = 0.5 * viewport, from = a.xy / a.w * halfView, to = b.xy / b.w * halfView;
  float dotSize = max(1.0, floor(viewport.y / 700.0 + 0.5));
  vec2 radii = head.w * abs(PROJECTION[1][1]) * halfView.y / vec2(a.w, b.w);
  // What is far stays visible, but dims. What is about to swallow the camera fades.
  float least = (style == GLOW ? 2.2 : 1.1) * dotSize;
  float fade = style == LINE ? 1.0 : clamp(sqrt(radii.x / least), 0.45, 1.0);
  fade *= 1.0 - smoothstep(0.5, 1.0, min(radii.x, radii.y) / viewport.y);
  // So does a flash at the eye. It goes by distance, not depth, which spares a tracer that passes to one side.
  if (style == GLOW) fade *= 1.0 - smoothstep(0.2, 0.45, radii.x / viewport.y * min(1.0, a.w / length(eyeHead.xyz)));
  if (style == GLYPH) fade = head.w == 0.0 ? 1.0 : step(80.0 * dotSize, radii.x);
  radii = clamp(radii, vec2(least), vec2(viewport.y));
  if (style == GLYPH) {
    radii = vec2(7.0 * dotSize);
    from = to = floor(from + halfView) - halfView + tail.xy * 2.0 * dotSize;
  }

  float span = distance(from, to), radius = mix(radii.x, radii.y, position.x);
  vec2 along = span > 0.01 ? (to - from) / span : vec2(1.0, 0.0);
  vec2 offset = vec2(mix(-radius, span + radius, position.x), position.y * radius);
  vShape = vec4(span, radii, paint.z);
  int rgb = int(paint.x);
  vColor = vec4(vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0, paint.y * fade);
  vDetail = tail;
  // The way to where a shield was struck, with Z toward the eye in either handedness.
  if (style == SHIELD) vDetail = (MODEL_VIEW * vec4(tail, 0.0)).xyz * vec3(1.0, 1.0, -sign(eyeHead.z));

  vec2 pixel = from + along * offset.x + vec2(-along.y, along.x) * offset.y;
  float bulge = (style == SHIELD ? 1.0 : 0.6) * head.w;
  vec4 clip = nearSideOf(mix(eyeHead, eyeTail, position.x), bulge);
  // The overlay lies in front of everything.
  if (style == LINE || style == GLYPH) clip = vec4(0.0, 0.0, NEAR_DEPTH, 1.0) * 0.001;
  float depth = NEAR_DEPTH * (1.0 - max(ahead(clip) / clip.w, 0.0001));
  vPixel = vec3(offset, 1.0) * clip.w;
  gl_Position = vec4(pixel / halfView, depth, 1.0) * clip.w;
}`;

/** Gives a fragment shader `shadeSprite`: premultiplied sRGB, so that one blend mode both adds light and lays smoke. */
export const SHADE_SPRITE = /* glsl */ `${SHARED}
float scatter(vec2 cell) {
  vec2 folded = fract(cell * vec2(0.3713, 0.7319));
  return fract((folded.x + 3.1) * (folded.y + 7.7) * (folded.x + folded.y + 41.3));
}

float noise(vec2 at) {
  vec2 cell = floor(at), blend = smoothstep(0.0, 1.0, at - cell), unit = vec2(1.0, 0.0);
  return mix(
    mix(scatter(cell), scatter(cell + unit), blend.x),
    mix(scatter(cell + unit.yx), scatter(cell + 1.0), blend.x), blend.y);
}

float billows(vec2 at) {
  return 0.55 * noise(at) + 0.3 * noise(2.3 * at + 5.0) + 0.15 * noise(5.1 * at);
}

// A bubble of hexagons, lit at its rim and around the point struck.
vec4 shield(vec2 local, float inside) {
  vec3 normal = vec3(local, sqrt(max(0.0, 1.0 - dot(local, local))));
  vec2 grid = 6.0 * local / (1.0 + normal.z), pitch = vec2(1.0, 1.732);
  vec2 a = abs(mod(grid, pitch) - 0.5 * pitch), b = abs(mod(grid - 0.5 * pitch, pitch) - 0.5 * pitch);
  vec2 cell = dot(a, a) < dot(b, b) ? a : b;
  float seam = smoothstep(0.4, 0.5, max(cell.x, dot(cell, 0.5 * pitch)));
  float rim = pow(1.0 - normal.z, 2.5), struck = pow(max(0.0, dot(normal, vDetail)), 5.0);
  float light = 0.05 + 0.9 * rim + 0.5 * struck + seam * (0.1 + 0.4 * rim + struck);
  return vec4(vColor.rgb * light + 0.5 * struck * struck * struck, 0.4 * light) * smoothstep(0.0, 0.03, inside);
}

vec4 shade(int style, vec2 local, float toTail) {
  float reach = length(local), inside = max(0.0, 1.0 - reach);
  vec3 color = vColor.rgb;
  if (style == GLOW) {
    float halo = inside * inside, core = smoothstep(0.62, 0.9, inside) * (1.0 - toTail);
    return vec4(color * halo * 1.7 + core * 0.85, 0.7 * halo) * (1.0 - toTail * toTail);
  }
  if (style == BEAM) return vec4(color * inside * inside * 1.7 + smoothstep(0.7, 0.9, inside), 0.7 * inside * inside);
  if (style == LINE) return vec4(color, 1.0) * min(1.0, 2.0 * inside);
  if (style == RING) return vec4(color, 0.3) * (0.04 + pow(min(reach, 1.0), 10.0) * 1.6) * smoothstep(0.0, 0.05, inside);
  if (style == SHIELD) return shield(local, inside);
  if (style == GLYPH) {
    ivec2 cell = ivec2(floor(local * vec2(3.5, -3.5) + vec2(1.5, 2.5)));
    if (cell.x < 0 || cell.x > 3) return vec4(0.0);
    bool inked = cell.x < 3 && cell.y >= 0 && cell.y < 5 && ((int(vDetail.z) >> (14 - 3 * cell.y - cell.x)) & 1) == 1;
    return inked ? vec4(color, 1.0) : vec4(0.0, 0.0, 0.0, 0.7);
  }
  float seed = vDetail.x, age = vDetail.y;
  if (style == FLARE) {
    float rays = noise(vec2(5.0 * local / max(reach, 0.001) + 60.0 * seed));
    float light = pow(inside, 2.0 + 5.0 * (1.0 - rays));
    return vec4(color * light * 2.0 + smoothstep(0.5, 1.0, light), 0.4 * light);
  }
  float lumps = billows(local * (2.2 - 0.8 * age) + 60.0 * seed);
  float density = smoothstep(0.0, 0.6, inside * (0.25 + 1.5 * lumps) - 0.12 - 0.2 * age);
  if (style == SMOKE) return vec4(color * (0.55 + 0.9 * lumps + 0.2 * local.y), 1.0) * density;
  float heat = density * (0.35 + lumps) * (1.0 - age);
  return vec4(color * (0.5 + 0.7 * lumps) + vec3(0.7, 0.6, 0.42) * heat * heat, 0.75) * density;
}

vec4 shadeSprite() {
  vec2 pixel = vPixel.xy / vPixel.z;
  float toTail = clamp(pixel.x / max(vShape.x, 0.01), 0.0, 1.0);
  vec2 local = vec2(pixel.x - toTail * vShape.x, pixel.y) / mix(vShape.y, vShape.z, toTail);
  // A streak seen end on is a dot, with no tail to fade.
  return shade(int(vShape.w), local, toTail * smoothstep(0.0, 3.0 * vShape.y, vShape.x)) * vColor.a;
}`;
