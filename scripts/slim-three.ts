// three's renderer imports every feature that it has, so a bundler can drop none. We draw lines with a shader of
// our own, and these stand-ins for the rest keep the first frame's script small. The browser tests run the result.
import type { Plugin } from 'vite';

/** By the start of a module's path in three/src/renderers. Each has what the renderer calls in any frame. */
const STAND_INS: Readonly<Record<string, string>> = {
  'shaders/ShaderChunk/': 'export default "";',
  'shaders/ShaderLib/': 'export const vertex = "", fragment = "";',
  'shaders/DFGLUTData': 'export function getDFGLUT() {}',
  'webgl/WebGLEnvironments': 'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'webgl/WebGLMorphtargets': 'export class WebGLMorphtargets {}',
  'webgl/WebGLOutput': 'export class WebGLOutput {}',
  'webgl/WebGLUtils': 'export class WebGLUtils {}',
  'webgl/WebGLShadowMap': 'export class WebGLShadowMap { enabled = false; render() {} }',
  'webgl/WebGLTextures':
    'export class WebGLTextures { getTextureUnits() {} resetTextureUnits() {} dispose() {} }',
  'webxr/WebXRManager':
    'export class WebXRManager extends EventTarget { enabled = false; getEnvironmentBlendMode() {} dispose() {} }',
};

export const slimThree: Plugin = {
  name: 'slim-three',
  config: () => ({
    resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
  }),
  load(id) {
    const path = id.split('/three/src/renderers/')[1];
    return Object.entries(STAND_INS).find(([start]) => path?.startsWith(start))?.[1];
  },
};
