// Added to the simulator's page. Keeps a private reply in view as it appears, is rewritten, or gets its pictures.
{
  const timeline = document.getElementById("channel-timeline");
  const heights = new Map();
  const resizes = new ResizeObserver((entries) => {
    let changed = null;
    for (const { target } of entries) {
      const id = target.dataset.messageId;
      if (target.isConnected && heights.get(id) !== target.offsetHeight) changed = target;
      if (target.isConnected) heights.set(id, target.offsetHeight);
    }
    changed?.scrollIntoView({ block: changed.offsetHeight > timeline.clientHeight ? "start" : "nearest" });
    if (changed) timeline.dispatchEvent(new Event("scroll")); // at once, or the page would put its old place back
  });
  new MutationObserver(() => {
    for (const reply of timeline.querySelectorAll(".channel-message:has(.message-ephemeral-note)")) {
      resizes.observe(reply);
    }
  }).observe(timeline, { childList: true, subtree: true });
}
