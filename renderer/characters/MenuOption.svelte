<script lang="ts">
  type Props = { label: string; text?: string; onpick: () => void; close: () => void };
  let { label, text, onpick, close }: Props = $props();

  function pick(): void {
    onpick();
    close();
  }
</script>

<li>
  <button type="button" class="pickable" onclick={pick}>
    <span class="name">{label}</span> <span class="aside">{text}</span>
  </button>
</li>

<style>
  button {
    width: 100%;
    min-width: 12rem;
    padding: 0.15rem var(--gap-s);
    line-height: 1.2;
  }

  .name {
    margin-right: var(--gap-xs);
  }
</style>
