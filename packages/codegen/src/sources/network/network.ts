export interface Network {
  readonly timeoutSeconds: number;
  readonly onProgress: (message: string) => void;
}

const DEFAULT_TIMEOUT_SECONDS = 60;

export const networkOf = (timeout: number | undefined, onProgress: Network["onProgress"]): Network => ({
  timeoutSeconds: timeout ?? DEFAULT_TIMEOUT_SECONDS,
  onProgress,
});
