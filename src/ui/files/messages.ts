import { voiceOf } from '../../maze/refusal.ts';

export const FILE_WORDING = {
  openNotPlainName: () => '"open" takes the plain name of a file beside the page, such as maze.json.',
  openNotServed: () => 'The server does not have that file, or cannot be reached.',
};

export const { refusal } = voiceOf(FILE_WORDING);
