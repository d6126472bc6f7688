import { expect, test } from 'vitest';
import { nameFromUrl, usualName } from './name.ts';

const ADDRESSES = {
  'github.com/acme/shop': [
    'https://me:secret@github.com/Acme/shop.git',
    'https://www.github.com/acme/shop/',
    'git@github.com:acme/shop.git',
    'ssh://git@ssh.github.com:443/acme/shop.git',
  ],
  'gitlab.com/acme/web/shop': ['ssh://git@altssh.gitlab.com:443/acme/web/shop.git'],
  'dev.azure.com/acme/web%20team/_git/shop': [
    'https://acme@dev.azure.com/acme/Web%20Team/_git/shop',
    'https://dev.azure.com/acme/Web%20Team/_git/_optimized/shop',
    'git@ssh.dev.azure.com:v3/acme/Web%20Team/shop',
    'git@ssh.dev.azure.com:v3/acme/Web Team/shop',
    'ssh://git@ssh.dev.azure.com/v3/acme/Web%20Team/shop',
    'acme@vs-ssh.visualstudio.com:v3/acme/Web%20Team/shop',
    'https://acme.visualstudio.com/Web%20Team/_git/shop',
    'https://acme.visualstudio.com/DefaultCollection/Web%20Team/_git/shop',
  ],
  'dev.azure.com/acme/shop/_git/shop': [
    'https://dev.azure.com/acme/_git/shop',
    'https://acme.visualstudio.com/_git/shop',
  ],
  'ssh.example.com/v3/acme/shop': ['git@ssh.example.com:v3/acme/shop'],
};

test.each(Object.entries(ADDRESSES))('every address of %s gives that name', (name, urls) => {
  expect(urls.map(nameFromUrl)).toEqual(urls.map(() => name));
  expect(usualName(name)).toBe(name);
});
