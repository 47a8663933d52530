// Each line is one instance of a quad, and each pixel is shaded by its distance from the line.
// That gives round caps, smooth edges and glow in a single draw call, at any pixel ratio.

export const VERTEX_SHADER = /* glsl */ `
  precision highp float;
  uniform vec2 halfSize;
  uniform float glowReach;
  attribute vec3 position;
  attribute vec4 ends;
  attribute vec4 startLook;
  attribute vec4 endLook;
  varying vec2 offset;
  varying float span;
  varying vec4 look1;
  varying vec4 look2;

  void main() {
    vec2 start = ends.xy * halfSize;
    vec2 run = ends.zw * halfSize - start;
    span = length(run);
    vec2 along = span > 0.001 ? run / span : vec2(1.0, 0.0);
    float margin = max(startLook.a, endLook.a) + glowReach + 1.0;
    offset = vec2(mix(-margin, span + margin, position.x), position.y * margin);
    look1 = startLook;
    look2 = endLook;
    gl_Position = vec4((start + along * offset.x + vec2(-along.y, along.x) * offset.y) / halfSize, 0.0, 1.0);
  }
`;

export const FRAGMENT_SHADER = /* glsl */ `
  precision highp float;
  uniform float glowReach;
  varying vec2 offset;
  varying float span;
  varying vec4 look1;
  varying vec4 look2;

  void main() {
    float nearest = clamp(offset.x, 0.0, span);
    vec4 look = mix(look1, look2, nearest / max(span, 0.001));
    float outside = length(offset - vec2(nearest, 0.0)) - look.a;
    float core = clamp(0.5 - outside, 0.0, 1.0);
    float halo = glowReach > 0.0 ? 0.26 * pow(clamp(1.0 - outside / glowReach, 0.0, 1.0), 3.0) : 0.0;
    gl_FragColor = vec4(look.rgb * mix(halo, 1.0, core), 1.0);
  }
`;
