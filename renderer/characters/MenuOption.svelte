<script lang="ts">
  type Props = { label: string; text?: string; onpick: () => void; close: () => void };
  let { label, text, onpick, close }: Props = $props();

  function pick(): void {
    onpick();
    close();
  }
</script>

<li>
  <button type="button" onclick={pick}><span class="name">{label}</span> <span class="aside">{text}</span></button>
</li>

<style>
  button {
    width: 100%;
    min-width: 12rem;
    padding: 0.15rem var(--gap-s);
    border-radius: var(--radius);
    outline-offset: -2px;
    line-height: 1.2;
    text-align: left;
  }

  button:hover {
    background: var(--hover);
  }

  .name {
    margin-right: var(--gap-xs);
  }
</style>
