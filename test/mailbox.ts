import PostalMime from 'postal-mime';
import { vi } from 'vitest';

/** Reads what Mailpit received. It is shared by the whole run, so tests use addresses of their own. */
export function mailbox(getUrl) {
  const get = (path) => fetch(`${getUrl()}/api/v1/${path}`);

  /** The mail to an address, oldest first, as postal-mime reads it, with `raw` and `header(name)` added. */
  async function mailTo(address) {
    const { messages } = await (await get(`search?limit=500&query=${encodeURIComponent(`to:"${address}"`)}`)).json();
    const exact = messages.filter((message) => message.To.some((to) => to.Address === address));
    return Promise.all(
      exact.reverse().map(async ({ ID }) => {
        const raw = await (await get(`message/${ID}/raw`)).text();
        const mail = await PostalMime.parse(raw);
        return { ...mail, raw, header: (name) => mail.headers.find(({ key }) => key === name.toLowerCase())?.value };
      }),
    );
  }

  /** The newest mail to an address that passes `test`, for when a real worker is sending. */
  function waitForMail(address, test = () => true) {
    return vi.waitUntil(async () => (await mailTo(address)).findLast(test), { timeout: 45_000, interval: 100 });
  }

  return { mailTo, waitForMail };
}
