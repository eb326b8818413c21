import type { Board } from "../boards/schema";
import { screenOf } from "../boards/screen";
import { readCart } from "../cart/cart";
import { encodeGame } from "../simulator/encode-game";
import { bundlePage, pageHtml } from "../simulator/page";
import { PAGE_DATA_ID, type PageData } from "../simulator/standalone/page-data";

/** One HTML document that plays a cart on a board's screen, and loads nothing. `online`, it joins its server. */
export async function exportPage(
  cart: Uint8Array,
  board: Board,
  online: boolean = false,
): Promise<string> {
  const { title, portrait } = readCart(cart);
  const { script, styles } = await bundlePage("standalone");
  // Only base64, numbers and booleans, so nothing in it can end its element.
  const data: PageData = {
    game: await encodeGame(cart),
    screen: screenOf(board, portrait),
    round: board.panel.round,
    online,
  };
  return pageHtml(
    title,
    `<style>${styles}</style>
<script type="application/json" id="${PAGE_DATA_ID}">${JSON.stringify(data)}</script>
<script type="module">${script}</script>`,
  );
}
